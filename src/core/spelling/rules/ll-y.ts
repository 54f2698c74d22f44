import { type LetterRule } from './rule';

const doubts = ["lly"] as const;

export const LL_Y: LetterRule[] = [{
id: 'illo', name: '-illo e -illa', text: 'Las palabras acabadas en -illo o -illa se escriben con ll.', examples: 'amarillo silla bolsillo', doubts, writes: 'll', where: /i_[oa]s?$/, of: /i(ll|y)[oa]s?$/, },
{
id: 'ello', name: '-ello y -ella', text: 'Casi todas las palabras acabadas en -ello o -ella se escriben con ll.', examples: 'cuello estrella botella', doubts, writes: 'll', where: /e_[oa]s?$/, of: /e(ll|y)[oa]s?$/, except: 'aleya epiceyo epiqueya omeya regomeyo teyo zarigüeya plebeyo *peya leguleyo',},
{
id: 'alle', name: '-alle y -elle', text: 'Casi todos los nombres acabados en -alle o -elle se escriben con ll.', examples: 'calle valle muelle', doubts, writes: 'll', where: /[ae]_es?$/, of: /[ae](ll|y)e$/, except: 'ensaye pejibaye',},
{
id: 'illar', name: 'Verbos en -illar, -ullar y -ullir', text: 'Casi todos los verbos acabados en -illar, -ullar o -ullir se escriben con ll.', examples: 'brillar maullar zambullir', doubts, writes: 'll', where: /[iuú]_[^ly]*$/, verbs: /(i(ll|y)ar|u(ll|y)[ai]r)$/, except: 'puyar',},
{
id: 'ellar', name: 'Verbos en -ellar', text: 'Casi todos los verbos acabados en -ellar se escriben con ll.', examples: 'sellar atropellar estrellar', doubts, writes: 'll', where: /e_[^ly]*$/, verbs: /e(ll|y)ar$/, except: 'aplebeyar',},
{
id: 'fall', name: 'fall-, foll- y full-', text: 'Después de fa-, fo- o fu-, al empezar una palabra, casi siempre se escribe ll.', examples: 'fallo folleto follaje', doubts, writes: 'll', where: /^f[aou]_/,  except: 'fayuc* fayuqu*',},
{
id: 'cayo', name: 'cayó, leyendo y huye', text: 'Si un verbo no tiene ll ni y en el infinitivo, como «caer», «leer» u «oír», sus formas llevan y, nunca ll.', examples: 'cayó leyendo oyeron', doubts, writes: 'y', where: /_/, verbs: /^(?!.*(ll|y))/, },
{
id: 'yes', name: 'Plurales en -yes', text: 'Cuando una palabra acabada en y añade -es para hacer el plural, conserva la y.', examples: 'reyes leyes bueyes', doubts, writes: 'y', where: /_es$/, of: /y$/, },
{
id: 'yec', name: 'yec', text: 'Las palabras que llevan «yect» o «yecc» se escriben con y.', examples: 'proyecto inyección trayecto', doubts, writes: 'y', where: /_ec[ct]/,  },
{
id: 'ady', name: 'ady-, disy- y suby-', text: 'Después de ad-, dis- y sub- se escribe y, y no ll.', examples: 'adyacente disyuntiva subyacer', doubts, writes: 'y', where: /^(ad|dis|sub)_/,  },
{
id: 'yer', name: 'yer- y yu-', text: 'Casi todas las palabras que empiezan por yer- o yu- se escriben con y.', examples: 'yerno yudo yunque', doubts, writes: 'y', where: /^_(er|[uú])/,  except: 'llera llubina llueca lluvi* llover',},
{
id: 'y-final', name: 'y al final', text: 'Al final de una palabra, la i que sigue a otra vocal y no suena con fuerza casi siempre se escribe y.', examples: 'rey hoy muy',  writes: 'y', where: /[aeoáéó]_$|^mu_$/, doubts: ['iy'], except: 'agnusdéi masái bonsái samurái',}];
