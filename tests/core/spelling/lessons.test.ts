import { expect, test } from 'vitest';
import { GAP } from '../../../src/core/asking/gaps';
import { itemOf } from '../../../src/core/games/ortografia/deal';
import { masked } from '../../../src/core/spelling/item';
import { judgeSpelling, lessonsFor, rulesBroken } from '../../../src/core/spelling/lessons';
import { progressByRule } from '../../../src/core/spelling/mastery';
import { lessonText } from '../../../src/renderer/games/ortografia/lesson-text';
import { choicesText } from '../../../src/renderer/games/ortografia/text';
import { lexicon } from '../../support/context';

const item = (word) => itemOf(word, lexicon, () => 0);
const taught = (word, typed) =>
  lessonsFor(item(word), typed).map(({ kind, rule }) => (rule ? `${kind} ${rule}` : kind));

test.for([
  ['árbol', 'ARBOL', 'rule llanas-con'],
  ['árbol', 'arvol', 'rule alb', 'rule llanas-con'],
  ['examen', 'exámen', 'rule llanas-sin'],
  ['fue', 'fué', 'rule monosilabos'],
  ['búho', 'buo', 'rule hiato', 'no-rule'],
  ['fácilmente', 'facilmente', 'rule mente'],
  ['jirafa', 'girafa', 'no-rule'],
  ['cantaba', 'cantava', 'rule aba'],
  ['lava', 'laba', 'no-rule'],
  ['dijeron', 'digeron', 'rule dije'],
  ['tejer', 'teger', 'exception ger-gir'],
  ['hervir', 'herbir', 'exception bir'],
  ['ermita', 'hermita', 'exception herm'],
  ['huevo', 'güevo', 'rule hue'],
  ['hielo', 'yelo', 'rule hie'],
  ['leyendo', 'lellendo', 'rule cayo'],
  ['pingüino', 'pinguino', 'rule dieresis'],
  ['antiguo', 'antigüo', 'rule gua-guo'],
  ['cambio', 'canvio', 'rule mp-mb', 'rule mb'],
  ['dirección', 'direción', 'rule cc'],
  ['lápices', 'lápises', 'rule ces'],
  // With seseo, «ce, not ze» is no reason against an s.
  ['cebolla', 'zebolla', 'rule ce-ci'],
  ['cebolla', 'sebolla', 'no-rule'],
  ['tuvo', 'tubo', 'alike'],
  ['hockey', 'hockei', 'no-rule'],
  ['cebra', 'zebra', 'rule ce-ci'],
  ['lluvioso', 'yuvioso', 'rule lluvia'],
  ['honradez', 'honrades', 'rule ez'],
  ['a ver', 'haber', 'alike'],
  ['por qué', 'porque', 'alike'],
  ['echar de menos', 'hechar de menos', 'rule echar'],
  ['comprensión', 'comprención', 'rule sion'],
  ['desapariciones', 'desaparisiones', 'rule icion'],
  ['silogismo', 'silojismo', 'rule gico'],
  ['espejismo', 'espegismo', 'exception gico'],
  ['analgésico', 'analjésico', 'rule gesimo'],
  ['sentenciará', 'sentensiará', 'rule ciar'],
  ['hemorragia', 'emorragia', 'rule hemo'],
  ['trocito', 'trosito', 'rule z-cito'],
  ['hereje', 'herege', 'rule eje-final'],
  ['excursión', 'escursión', 'rule extra'],
  ['beige', 'béige', 'no-tilde-rule'],
  ['vamos', 'bamos', 'rule voy'],
  ['dímelo', 'dimelo', 'rule esdrujulas'],
  ['dígamelo', 'digamelo', 'rule sobresdrujulas'],
  ['escribirle', 'escrivirle', 'rule bir'],
  ['váyase', 'váyaze', 'no-rule'],
  ['prohibición', 'prohivición', 'rule bir'],
  ['noticiero', 'notisiero', 'rule icia'],
  ['descabellado', 'descabeyado', 'rule ello'],
  ['conocido', 'conosido', 'rule cer-cir'],
  ['curiosamente', 'curiozamente', 'rule oso'],
  ['comprensibles', 'comprencibles', 'rule sible'],
  ['precaución', 'precausión', 'rule cion'],
  ['cazuela', 'casuela', 'rule zuelo'],
  ['muy', 'mui', 'rule y-final'],
  ['nervios', 'nervioz', 'no-rule'],
  ['pelota', 'pelotta', 'slip'],
  ['cantaba', '', 'rule aba'],
  ['ñuñoá', 'ñuñoa', 'no-tilde-rule'],
])('%s typed as «%s»', ([word, typed, ...lessons]) => {
  expect(judgeSpelling(item(word), typed).passes).toBe(false);
  expect(taught(word, typed)).toEqual(lessons);
});

test.for([
  ['hierba', 'yerba'],
  ['vídeos', 'videos'],
  ['oscuridad', 'obscuridad'],
  ['kilos', 'quilos'],
  ['fútbol', 'futbol'],
  ['enseguida', 'en seguida'],
  ['árbol', ' El Árbol. '],
])('%s may be typed as «%s»', ([word, typed]) => {
  expect(judgeSpelling(item(word), typed).passes).toBe(true);
});

test('a rule comes with two other words, an exception is called one, and a relative helps', () => {
  const told = (word, typed) => lessonText(lessonsFor(item(word), typed)[0]);
  expect(told('árbol', 'arbol')).toMatchObject({
    others: ['lápiz', 'azúcar'],
    syllables: { parts: ['ár', 'bol'], stressed: 0 },
  });
  expect(told('tejer', 'teger').text).toContain('es una excepción: va con «j»');
  expect(told('volaban', 'bolaban').text).toContain('«volar», que es de su familia');
});

test.for([
  ['redujeron', 'redugeron', '«redujeron» es del verbo «reducir».'],
  ['devoción', 'devosión', '«devoción» es de la familia de «devoto».'],
  ['luz', 'lus', 'El plural de «luz» es «luces».'],
  ['fácilmente', 'facilmente', '«fácilmente» sale de «fácil».'],
  ['línea', 'linea', 'cuentan como sílabas distintas'],
  [
    'recibo',
    'recivo',
    '«recibir», que es de su familia y sigue esta regla: Los verbos acabados en -bir',
  ],
  ['inconcebible', 'inconcevible', '«concebir», que es de su familia y sigue'],
  ['urgentemente', 'urjentemente', '«urgente», que es de su familia y sigue'],
  ['cuellitos', 'cueyitos', '«cuello», que es de su familia y sigue'],
  ['arrullo', 'arruyo', '«arrullar», que es de su familia y sigue'],
  ['estrellado', 'estreyado', '«estrellar», que es de su familia y sigue'],
  ['crujiente', 'crugiente', '«crujir»'],
  ['desanimado', 'dezanimado', 'es de la familia de «animar». El prefijo des-'],
  ['acercar', 'asercar', '«cerca»'],
  ['servicio', 'serbicio', '«servir»'],
])('the lesson on %s names what it hangs on', ([word, typed, text]) => {
  expect(lessonText(lessonsFor(item(word), typed)[0]).text).toContain(text);
});

test.for([
  ['despacio', 'despasio', 'nombres y adjetivos'],
  ['hacia', 'hazia', 'nombres y adjetivos'],
  ['generares', 'jenerares', 'nombres y adjetivos'],
  ['expreses', 'expreces', 'adjetivos'],
  ['cortés', 'cortéz', '-esa'],
  ['gayes', 'galles', 'plural'],
  ['haces', 'hases', 'plural'],
])('%s is not taught as a kind of word that it is not', ([word, typed, text]) => {
  expect(lessonText(lessonsFor(item(word), typed)[0]).text).not.toContain(text);
});

test('a word of a phrase is not said to have its own meaning there', () => {
  const { text } = lessonText(lessonsFor(item('tal vez'), 'tal ves')[0]);
  expect(text).toMatch(/^La palabra «vez» es/);
});

test('a rule’s examples are not the verb that the lesson has just named', () => {
  const { others } = lessonText(lessonsFor(item('recogen'), 'recojen')[0]);
  expect(others).toEqual(['proteger', 'elegir']);
});

test.for([
  ['anzuelo', 'ansuelo', 'anzuelo'],
  ['francés', 'francéz', 'francés'],
  ['visibles', 'vizibles', 'visible'],
  ['gestiones', 'jestiones', 'gestión'],
  ['objetos', 'obgetos', 'objeto'],
])('%s is not explained by pointing at itself', ([word, typed, itself]) => {
  const { text, others } = lessonText(lessonsFor(item(word), typed)[0]);
  expect(text).not.toContain(`«${itself}»`);
  expect(others).toHaveLength(2);
  expect(others).not.toContain(itself);
});

test('the choice between sound-alikes takes «u» before an o', () => {
  expect(choicesText(['alikes'], ['hora', 'ora'])).toEqual(['«hora» u «ora»']);
});

test('a sound-alike is explained in the sense of its sentence', () => {
  const told = (lot) =>
    lessonText(
      lessonsFor(
        itemOf('bota', lexicon, () => lot),
        'vota',
      )[0],
    ).text;
  expect(told(0)).toContain('Aquí, «bota» es un calzado alto. En cambio');
  expect(told(0.9)).toContain('Aquí, «bota» es del verbo «botar»');
});

test.for([
  ['jirafa', '_irafa'],
  ['árbol', '_r_ol'],
  ['pato', 'p_to'],
  ['tuvo', 'tu_o'],
  ['a ver', '_er'],
])('a list’s «%s» is asked as %s', ([word, shown]) => {
  expect(masked(word, item(word).gaps).replaceAll(GAP, '_')).toBe(shown);
});

test('a rule is weak after a miss, recovers after three right answers and is mastered after five', () => {
  const answer = (typed) => ({
    item: item('cantaba'),
    broken: rulesBroken(item('cantaba'), typed),
    isRight: typed === 'cantaba',
  });
  const standingAfter = (rights) =>
    progressByRule([answer('cantava'), ...Array(rights).fill(answer('cantaba'))]).get('aba')
      .standing;
  expect([0, 2, 3, 4, 5].map(standingAfter)).toEqual([
    'weak',
    'weak',
    'practising',
    'practising',
    'mastered',
  ]);
  expect(progressByRule([answer('cantabba')]).has('aba')).toBe(false);
});
