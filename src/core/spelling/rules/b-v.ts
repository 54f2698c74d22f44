import { oneOf, type LetterRule } from './rule';

const doubts = ["bv"] as const;

export const B_V: LetterRule[] = [{
id: 'bl-br', name: 'bl y br', text: 'Delante de l o de r se escribe b.', examples: 'blanco brazo libro', doubts, writes: 'b', where: /_[lr]/,  },
{
id: 'b-consonante', name: 'b ante consonante', text: 'Delante de otra consonante casi siempre se escribe b.', examples: 'objeto absurdo submarino', doubts, writes: 'b', where: /_[cdjmnstvy]/,  except: 'heavy ovni',},
{
id: 'aba', name: 'Pasados en -aba', text: 'Las terminaciones -aba, -abas, -ábamos, -abais y -aban del pasado de los verbos se escriben con b.', examples: 'cantaba jugabas saltaban', doubts, writes: 'b', where: /[aá]_a(s|mos|is|n)?$/, verbs: /ar$/, inEnding: true, },
{
id: 'iba', name: 'iba, ibas, iban', text: 'El pasado «iba» del verbo «ir» se escribe con b en todas las personas.', examples: 'ibas íbamos iban', doubts, writes: 'b', where: /^[ií]_a/, verbs: /^ir$/, },
{
id: 'mb', name: 'b después de m', text: 'Después de m se escribe b, y no v.', examples: 'tambor bombero cambio', doubts, writes: 'b', where: /m_/,  },
{
id: 'nv', name: 'v después de n', text: 'Después de n se escribe v, y no b.', examples: 'invierno enviar invento', doubts, writes: 'v', where: /n_/,  },
{
id: 'bir', name: 'Verbos en -bir', text: 'Los verbos acabados en -bir se escriben con b, menos «hervir», «servir», «vivir» y los que salen de ellos.', examples: 'escribir subir recibir', doubts, writes: 'b', where: /._[^bv]*$/, verbs: /[bv]ir$/, except: '*hervir *servir *vivir',},
{
id: 'buir', name: 'Verbos en -buir', text: 'Los verbos acabados en -buir se escriben con b.', examples: 'contribuir distribuir atribuir', doubts, writes: 'b', where: /_u/, verbs: /[bv]uir$/, },
{
id: 'beber', name: 'beber, caber, deber, haber y saber', text: 'Los verbos «beber», «caber», «deber», «haber» y «saber» se escriben con b, y ninguna de sus formas lleva v.', examples: 'sabía debemos bebió', doubts, writes: 'b', where: /_/, verbs: oneOf('beber caber deber haber saber'), },
{
id: 'bur-bus', name: 'bur- y bus-', text: 'Casi todas las palabras que empiezan por bur- o bus- se escriben con b.', examples: 'burro buscar burbuja', doubts, writes: 'b', where: /^_[uú][rs]/,  except: 'vusted',},
{
id: 'bien', name: 'bien- y bene-', text: 'Cuando bien- o bene- quieren decir «bien», se escriben con b.', examples: 'bienvenido bienestar beneficio', doubts, writes: 'b', onlyWhereWritten: true, where: /^_(ien(est|ven|hech|aven|inten|habl)|en[eé](f|vol))/,  },
{
id: 'bi', name: 'bi- y bis-, «dos»', text: 'Cuando bi- o bis- quieren decir «dos» o «dos veces», se escriben con b.', examples: 'bicicleta bilingüe bisabuelo', doubts, writes: 'b', where: /^_i(cicl|ling|sabuel|sniet|color|mestr|motor|plano|cente|camp|later|focal|polar|membre|sílab)/,  },
{
id: 'biblio', name: 'biblio-, «libro»', text: 'Las palabras que empiezan por biblio-, que quiere decir «libro», se escriben con b.', examples: 'biblioteca bibliotecario bibliografía', doubts, writes: 'b', where: /^_i[bv]li[oó]/,  },
{
id: 'bio', name: 'bio, «vida»', text: 'Cuando bio quiere decir «vida», se escribe con b.', examples: 'biología biografía microbio', doubts, writes: 'b', where: /_i[oó](l[oó]g|gr[aá]f|sfer|diver|degra|qu[ií]m|tic|tecn|masa)|(micro|anfi)_io/,  },
{
id: 'bilidad', name: '-bilidad', text: 'Casi todas las palabras acabadas en -bilidad se escriben con b.', examples: 'amabilidad habilidad posibilidad', doubts, writes: 'b', where: /_ilidad(es)?$/,  except: '*movilidad *civilidad',},
{
id: 'bundo', name: '-bundo y -bunda', text: 'Las palabras acabadas en -bundo o -bunda se escriben con b.', examples: 'vagabundo moribundo nauseabundo', doubts, writes: 'b', where: /._und[oa]s?$/, of: /und[oa]$/, },
{
id: 'adv', name: 'adv-, obv- y subv-', text: 'Después de ad-, ob- y sub- se escribe v.', examples: 'advertir obvio subvención', doubts, writes: 'v', where: /^(ad|ob|sub)_/,  },
{
id: 'eva', name: 'eva-, eve-, evi- y evo-', text: 'Casi todas las palabras que empiezan por eva-, eve-, evi- o evo- se escriben con v.', examples: 'evitar evento evaporar', doubts, writes: 'v', where: /^[eé]_[aeioáéíó]/,  except: 'ebionita ébola ébano ebanist* ebonita',},
{
id: 'vice', name: 'vice-', text: 'Cuando vice- nombra a quien puede sustituir a otro en su cargo, se escribe con v.', examples: 'vicepresidente vicecónsul vicerrector', doubts, writes: 'v', where: /^_ice(pres|c[oó]ns|alm|rrec|secr|dir|min|canc|gob)/,  },
{
id: 'ivo', name: 'Adjetivos en -ivo', text: 'Los adjetivos acabados en -ivo o -iva se escriben con v.', examples: 'activo deportiva positivo', doubts, writes: 'v', where: /i_[oa]s?$/, of: /i[bv]o$/, adjectives: true, },
{
id: 'avo', name: 'Adjetivos en -avo, -ave, -evo y -eve', text: 'Casi todos los adjetivos llanos acabados en -avo, -ave, -evo o -eve se escriben con v, también en femenino.', examples: 'bravo suave nuevo', doubts, writes: 'v', where: /[ae]_[oae]s?$/, of: /^[^áéíóú]*[ae][bv][oe]$/, adjectives: true, },
{
id: 'voro', name: '-ívoro', text: 'Las palabras acabadas en -ívoro o -ívora se escriben con v, menos «víbora».', examples: 'carnívoro herbívoro omnívoro', doubts, writes: 'v', where: /í_or[oa]s?$/,  except: 'víbora',},
{
id: 'olver', name: 'Verbos en -olver', text: 'Los verbos acabados en -olver se escriben con v.', examples: 'volver resolver envolver', doubts, writes: 'v', where: /(o|ue)l_/, verbs: /ol[bv]er$/, },
{
id: 'servar', name: 'Verbos en -servar', text: 'Los verbos acabados en -servar se escriben con v.', examples: 'observar conservar reservar', doubts, writes: 'v', where: /ser_/, verbs: /ser[bv]ar$/, },
{
id: 'uve', name: 'tuve, estuve y anduve', text: 'Los pasados de «tener», «estar» y «andar», y de los verbos que salen de ellos, llevan v después de la u.', examples: 'tuve estuvo anduvieron', doubts, writes: 'v', where: /(t|and)u_/, verbs: /tener$|^estar$|^(des)?andar$/, },
{
id: 'voy', name: 'voy, vas, vaya', text: 'Las formas del verbo «ir» que empiezan como «voy» se escriben con v.', examples: 'vamos van vas', doubts, writes: 'v', where: /^_/, verbs: /^ir$/, },
{
id: 'llav', name: 'llav-, llev-, llov- y lluv-', text: 'Después de lla-, lle-, llo-, llu- o llue-, al empezar una palabra, casi siempre se escribe v.', examples: 'llave llevar lluvia', doubts, writes: 'v', where: /^ll(a|e|o|u|ue)_/,  except: 'llubina',},
{
id: 'div', name: 'div-', text: 'Casi todas las palabras que empiezan por div- se escriben con v.', examples: 'divertido dividir divisar', doubts, writes: 'v', where: /^di_/,  except: 'dibranqui* dibuj*',}];
