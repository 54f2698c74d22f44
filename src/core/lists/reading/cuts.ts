import { hasTypedSign } from './fields';
import { LONGEST_SEPARATOR, type Cut, type Literal, type ReadingChoices } from './preview';
import type { Line } from './line';

/** Those that programs write. Only they know of quotes. */
export const DELIMITERS: readonly string[] = ['=\t', '=;', '=|', '=,'] satisfies Literal[];

const SIGNS = / [;,]{2,3} | ?[^\p{L}\p{N}\s"'“”‘’«»()[\]{}¿?¡!,;]+ ?/gu;
const LITTLE_WORD =
  /(?:^| )(?:el|la|l[ao]s|una?|del?|al?|en|con|por|para|que|y|se|me|te|no|es|mi|muy|much[ao]s?) /i;

/** The signs that most lines have, or that one long line repeats: «silla ## chair». */
function ownSeparators(texts: readonly string[]): Literal[] {
  const counts = new Map<string, number>();
  for (const text of texts) {
    const signs = (text.match(SIGNS) ?? []).filter((sign) => sign.length <= LONGEST_SEPARATOR);
    for (const sign of texts.length > 1 ? new Set(signs) : signs) {
      counts.set(sign, (counts.get(sign) ?? 0) + 1);
    }
  }
  return [...counts]
    .filter(([sign, count]) => count * 2 >= texts.length && !/^ ?(?:\.|\| ?)$/.test(sign))
    .sort(([, one], [, other]) => other - one)
    .slice(0, 3)
    .map(([sign]): Literal => `=${sign}`);
}

function fieldsFor(texts: readonly string[]): Cut['fields'][] {
  const isCommon = (test: (text: string) => boolean) =>
    texts.filter(test).length * 4 >= texts.length;
  const delimiters = (DELIMITERS as Literal[]).filter((sign) =>
    isCommon((text) => text.includes(sign.slice(1))),
  );
  // Of readings that score the same the first is taken, so a comma in a typed clue parts nothing.
  const all: (Cut['fields'] | false)[] = [
    ...delimiters.filter((sign) => sign !== '=,'),
    'typed',
    delimiters.includes('=,') && '=,',
    ...ownSeparators(texts),
    isCommon((text) => /\S {2,}\S/.test(text)) && 'spaces',
    isCommon((text) => /[)\]]\.?$/.test(text.trimEnd())) && 'brackets',
    !isCommon((text) => /[\t;|]/.test(text) || hasTypedSign(text)) &&
      isCommon((text) => text.includes(' ')) &&
      'language',
  ];
  return [...new Set(all.filter((fields) => fields !== false))];
}

/** Each way in which the sample might be cut, within what the player chose. */
export function cutsOf(
  sample: readonly Line[],
  chosen: Pick<ReadingChoices, 'cards' | 'fields'>,
): Cut[] {
  const texts = sample.map(({ text }) => text);
  const found = fieldsFor(texts);
  const literals = found.filter((fields): fields is Literal => fields.startsWith('='));
  const perLine = (sign: string) =>
    texts.reduce((sum, text) => sum + text.split(sign).length - 1, 0) / texts.length;
  const isRunOfWords =
    perLine(' ') >= (texts.length > 1 ? 3 : 2) &&
    texts.every((text) => /^[\p{L} ]+$/u.test(text) && !LITTLE_WORD.test(text));
  // «perro = dog; gato = cat»
  const partsTypedCards = (sign: string) =>
    texts.filter((text) => text.split(sign, 2).filter(hasTypedSign).length > 1).length * 2 >=
    texts.length;
  const cardEnds = literals.filter(
    (sign) =>
      perLine(sign.slice(1)) >= (texts.length > 2 ? 2 : 1) || partsTypedCards(sign.slice(1)),
  );
  // The lines of a table are no card's fields.
  const isTable = texts.filter((text) => /\S[\t;|]\S/.test(text)).length * 2 > texts.length;
  const whole: Cut['fields'][] = isTable && !chosen.cards ? [] : ['none'];
  const fieldsOr = (usual: Cut['fields'][]) => (chosen.fields ? [chosen.fields] : usual);
  const fieldsByCards: [Cut['cards'], Cut['fields'][]][] = [
    ['line', found],
    ['cells', isRunOfWords ? [...literals, '= '] : literals],
    ['paragraph', whole],
    ['pairs', [...whole, ...literals]],
    ['columns', texts.length <= 3 || chosen.cards ? literals : []],
    ...cardEnds.map((end): [Literal, Cut['fields'][]] => [
      end,
      found.filter((fields) => fields !== end && fields !== 'language'),
    ]),
  ];
  const wanted = chosen.cards
    ? fieldsByCards.filter(([cards]) => cards === chosen.cards)
    : fieldsByCards;
  const cuts = wanted.flatMap(([cards, usual]) =>
    // A paragraph's lines are its fields, unless the player says otherwise.
    cards === 'paragraph' && !chosen.cards && chosen.fields && chosen.fields !== 'none'
      ? []
      : fieldsOr(usual).map((fields) => ({ cards, fields })),
  );
  const { cards = 'line' } = chosen;
  return cuts.length > 0 ? cuts : fieldsOr(found).map((fields) => ({ cards, fields }));
}
