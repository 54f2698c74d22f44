import { properNames } from '../proper-names';

/** Names that school lists ask for and that `dictionary-es`, made in Spain, may lack. */
const MORE_NAMES = `bogotá medellín cali barranquilla caracas maracaibo quito guayaquil cuzco arequipa
  potosí cochabamba asunción montevideo mendoza tucumán paraná valparaíso brasilia tegucigalpa managua
  habana monterrey cancún yucatán michoacán querétaro veracruz chihuahua acapulco amazonas orinoco
  andes titicaca aconcagua patagonia caribe atlántico pacífico índico ártico mediterráneo cantábrico
  guadalquivir guadiana tajo pirineos teide andalucía parís londres roma berlín moscú pekín lisboa
  atenas viena venus júpiter saturno urano neptuno bolívar cervantes colón quijote
  sofía verónica bárbara débora fabián germán hernán agustín benjamín efraín matías tomás elías
  ramón simón rocío belén inés ángel ángeles césar víctor ximena jimena valeria valentina viviana
  gabriela guillermina hilda horacio humberto jacinto jerónimo jorge
  rodrigo virginia cecilia celia susana teresa esteban bernardo`;

export const studiedNames = (): string[] => [...properNames(), ...MORE_NAMES.split(/\s+/)];
