import { expect, test } from 'vitest';
import { formsAt, PERSONS, unmarked } from '../../../src/core/words/conjugation';
import { attach } from '../../../src/core/words/pronouns';
import { lexicon } from '../../support/context';

const rowOf = (verb, tense) =>
  lexicon
    .conjugation(verb)
    .filter((cell) => cell.tense === tense)
    .map(({ forms }) => forms.join('/'))
    .join(', ');

test.each([
  ['ser', 'presente', 'soy, eres, sos, es, somos, sois, son'],
  ['ser', 'imperativo', 'sé, sé, sea, seamos, sed, sean'],
  ['ir', 'pretérito imperfecto', 'iba, ibas, ibas, iba, íbamos, ibais, iban'],
  ['estar', 'presente de subjuntivo', 'esté, estés, estés, esté, estemos, estéis, estén'],
  ['haber', 'presente', 'he, has, has, ha/hay, hemos, habéis, han'],
  ['dar', 'pretérito perfecto simple', 'di, diste, diste, dio, dimos, disteis, dieron'],
  ['ver', 'presente', 'veo, ves, ves, ve, vemos, veis, ven'],
  ['pensar', 'presente', 'pienso, piensas, pensás, piensa, pensamos, pensáis, piensan'],
  ['salir', 'futuro', 'saldré, saldrás, saldrás, saldrá, saldremos, saldréis, saldrán'],
  ['oler', 'presente de subjuntivo', 'huela, huelas, huelas, huela, olamos, oláis, huelan'],
  ['errar', 'presente', 'yerro, yerras, errás, yerra, erramos, erráis, yerran'],
  ['reinar', 'presente', 'reino, reinas, reinás, reina, reinamos, reináis, reinan'],
  [
    'guiar',
    'pretérito perfecto simple',
    'guie, guiaste, guiaste, guio, guiamos, guiasteis, guiaron',
  ],
  ['reír', 'imperativo', 'ríe, reí, ría, riamos, reíd, rían'],
  ['detener', 'imperativo', 'detén, detené, detenga, detengamos, detened, detengan'],
  [
    'conducir',
    'futuro de subjuntivo',
    'condujere, condujeres, condujeres, condujere, condujéremos, condujereis, condujeren',
  ],
  ['decir', 'imperativo negativo', 'no digas, no digas, no diga, no digamos, no digáis, no digan'],
  ['freír', 'participio', 'frito/freído'],
  ['bendecir', 'participio', 'bendecido'],
  ['volver', 'gerundio compuesto', 'habiendo vuelto'],
  [
    'hacer',
    'pretérito perfecto compuesto',
    'he hecho, has hecho, has hecho, ha hecho, hemos hecho, habéis hecho, han hecho',
  ],
  [
    'quejarse',
    'presente',
    'me quejo, te quejas, te quejás, se queja, nos quejamos, os quejáis, se quejan',
  ],
  ['quejarse', 'imperativo', 'quéjate, quejate, quéjese, quejémonos, quejaos, quéjense'],
  ['quejarse', 'infinitivo compuesto', 'haberse quejado'],
  ['arrepentirse', 'gerundio', 'arrepintiéndose'],
  ['irse', 'imperativo', 'vete, andate, váyase, vámonos, idos/iros, váyanse'],
  [
    'irse',
    'pretérito anterior',
    'me hube ido, te hubiste ido, te hubiste ido, se hubo ido, nos hubimos ido, os hubisteis ido, se hubieron ido',
  ],
  ['llover', 'presente', 'llueve'],
  ['llover', 'pretérito pluscuamperfecto de subjuntivo', 'hubiera llovido/hubiese llovido'],
  ['llover', 'imperativo', ''],
  ['concernir', 'presente', 'concierne, conciernen'],
  ['soler', 'futuro', ''],
  ['soler', 'pretérito perfecto compuesto', ''],
])('%s, %s: %s', (verb, tense, forms) => {
  expect(unmarked(rowOf(verb, tense))).toBe(forms);
});

test.each([
  ['pensar', 'presente', 'p[ie]nso'],
  ['tener', 'pretérito perfecto simple', 't[uve]'],
  ['conocer', 'presente', 'conoz[c]o'],
  ['buscar', 'pretérito perfecto simple', 'busqué'],
  ['vencer', 'presente', 'venzo'],
])('the irregular part is marked, and a change of spelling is not: %s', (verb, tense, form) => {
  expect(formsAt(lexicon.conjugation(verb), tense, 'yo')).toEqual([form]);
});

test('a regular verb has every tense for every person, and a noun has no table', () => {
  expect(lexicon.conjugation('cantar')).toHaveLength(16 * PERSONS.length + 2 * 6 + 5);
  expect(lexicon.conjugation('mujer')).toBeNull();
});

test.each([
  ['di', 'me lo', 'dímelo'],
  ['dé', 'me', 'deme'],
  ['detén', 'te', 'detente'],
  ['oír', 'lo', 'oírlo'],
  ['vestid', 'os', 'vestíos'],
  ['reíd', 'os', 'reíos'],
  ['sentad', 'os', 'sentaos'],
  ['digamos', 'se lo', 'digámoselo'],
  ['cuida', 'te', 'cuídate'],
  ['peina', 'te', 'péinate'],
  ['sigue', 'me', 'sígueme'],
  ['construir', 'lo', 'construirlo'],
  ['comer', 'se lo', 'comérselo'],
  ['sentá', 'te', 'sentate'],
])('%s with %s is %s', (form, pronouns, joined) => {
  expect(attach(form, pronouns.split(' '))).toBe(joined);
});

test.each([
  ['siéntate', 'sentir'],
  ['vístete', 'ver'],
  ['me ducha', 'ducharse'],
  ['he comer', 'comer'],
  ['tuvelo', 'tener'],
])('%s is no form of %s', (text, verb) => {
  expect(lexicon.verbReadings(text).map((reading) => reading.verb)).not.toContain(verb);
});
