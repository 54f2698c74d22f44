import { oneOf, type LetterRule } from './rule';

const doubts = ["h"] as const;

export const H: LetterRule[] = [{
id: 'haber', name: 'El verbo haber', text: 'Todas las formas del verbo «haber» empiezan por h.', examples: 'había hubo hemos', doubts, writes: 'h', where: /^_/, verbs: /^haber$/, },
{
id: 'hacer', name: 'El verbo hacer', text: 'Todas las formas del verbo «hacer» empiezan por h.', examples: 'hago hizo haremos', doubts, writes: 'h', where: /^_/, verbs: /^hacer$/, },
{
id: 'hablar', name: 'hablar, hallar y habitar', text: 'Todas las formas de «hablar», «hallar» y «habitar» empiezan por h.', examples: 'hablamos halló habitan', doubts, writes: 'h', where: /^_/, verbs: oneOf('hablar hallar habitar'), },
{
id: 'echar', name: 'El verbo echar', text: 'Ninguna forma del verbo «echar» empieza por h.', examples: 'eché echamos echaron', doubts, writes: '', where: /^_/, verbs: /^echar$/, },
{
id: 'hue', name: 'hue- y hui-', text: 'Casi todas las palabras que empiezan por hue- o hui- se escriben con h.', examples: 'huevo hueso huir', doubts, writes: 'h', where: /^_u[eiéí]/,  except: 'ues',},
{
id: 'hie', name: 'hie- y hia-', text: 'Las palabras que empiezan por hie- o hia- se escriben con h.', examples: 'hielo hierro hiena', doubts, writes: 'h', where: /^_i[eaéá]/,  },
{
id: 'hue-dentro', name: 'hue tras una vocal', text: 'Dentro de una palabra, se escribe h entre una vocal y «ue».', examples: 'cacahuete ahuecar vihuela', doubts, writes: 'h', where: /[aeio]_u[eé]/,  },
{
id: 'hum', name: 'hum-', text: 'Casi todas las palabras que empiezan por hum- y siguen con una vocal se escriben con h.', examples: 'humo humano húmedo', doubts, writes: 'h', where: /^_[uú]m[aeiouáéíóú]/,  except: 'umero umami',},
{
id: 'horm', name: 'horm- y horr-', text: 'Casi todas las palabras que empiezan por horm- u horr- se escriben con h.', examples: 'hormiga horrible hormigón', doubts, writes: 'h', where: /^_[oó]r[mr]/,  except: 'ormino',},
{
id: 'herm', name: 'herm- y hern-', text: 'Casi todas las palabras que empiezan por herm- o hern- se escriben con h.', examples: 'hermano hermoso hernia', doubts, writes: 'h', where: /^_er[mn]/,  except: 'ermar ermunio ermit*',},
{
id: 'hist', name: 'hist-', text: 'Casi todas las palabras que empiezan por hist- se escriben con h.', examples: 'historia historieta histórico', doubts, writes: 'h', where: /^_[ií]st/,  except: 'istm* ístmico',},
{
id: 'hosp', name: 'hosp- y holg-', text: 'Las palabras que empiezan por hosp- u holg- se escriben con h.', examples: 'hospital hospedar holgazán', doubts, writes: 'h', where: /^_o(sp|lg)/,  },
{
id: 'hidr', name: 'hidr-', text: 'Las palabras que empiezan por hidr- se escriben con h.', examples: 'hidratar hidrógeno hidroavión', doubts, writes: 'h', where: /^_[ií]dr/,  },
{
id: 'hiper', name: 'hiper- e hipo-', text: 'Las palabras que empiezan por hiper- o hipo- se escriben con h.', examples: 'hipopótamo hipermercado hipótesis', doubts, writes: 'h', where: /^_ip([eé]r|[oó])/,  },
{
id: 'hexa', name: 'hect-, hept-, hexa- y hemi-', text: 'Cuando hect-, hept-, hexa- y hemi- quieren decir «cien», «siete», «seis» y «medio», se escriben con h.', examples: 'hectárea hexágono hemisferio', doubts, writes: 'h', onlyWhereWritten: true, where: /^_e(ct[oóaá]([^pd]|$)|pt[aá]|x[aá](g[oó]n|edr|s[ií]l)|mi(sf|cicl|pl))/,  },
{
id: 'h-prefijo', name: 'La h tras un prefijo', text: 'Una palabra que empieza por h la conserva cuando se le pone delante un prefijo como des-, re-, in- o pre-.', examples: 'deshacer inhumano prehistoria', doubts, writes: 'h', where: /^(des|re|in|mal|bien|pre|en)_(a[cgrz]|ech|i[cz]|iel|ela|o[jnr]|ues|uma|abi|ere|idr|ist|ós|umor|ebr|ábi|ones)/, verbs: oneOf('deshacer rehacer deshelar deshojar deshonrar deshuesar deshabitar desheredar deshidratar rehabilitar enhebrar'), of: oneOf('deshielo deshonra deshonor deshonesto deshabitado deshora inhumano inhábil inhabitable malhumorado prehistoria prehistórico rehabilitación deshidratación'), },
{
id: 'sin-hue', name: 'óseo, oval y orfanato', text: 'Las palabras de la familia de «hueso», «huevo», «hueco» y «huérfano» van sin h cuando empiezan por o.', examples: 'óseo ovalado orfanato', doubts, writes: '', where: /^_/, of: oneOf('óseo osamenta osario oval ovalado óvalo ovíparo óvulo ovario oquedad orfanato orfandad'), },
{
id: 'oler', name: 'El verbo oler', text: 'El verbo «oler» va sin h cuando empieza por o, y solo la lleva delante de «ue», como en «huele».', examples: 'olía olemos olió', doubts, writes: '', where: /^_o/, verbs: /^oler$/, }];
