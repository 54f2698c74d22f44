import { describe, expect, test } from 'vitest';
import { readAllSecrets, readList, readOffensive } from '../../scripts/dictionaries/files';
import { readVocabulary } from '../../scripts/dictionaries/vocabulary';
import { fold, normalize } from '../../src/core/words/letters';
import { PARTS_OF_SPEECH, TOPICS } from '../../src/core/words/lexicon';

const offensive = readOffensive();
const { accepted, families } = readVocabulary();
const dictionaryForms = new Set(families.map(([form]) => form));
const inflections = new Set(families.flatMap(([, ...forms]) => forms));

/** Words in their own right that the spell checker stores only as forms of others. */
const LEXICALIZED =
  `bruja hacha menta risco rumba trufa aleteo balada bañera bebida colina espada martes
  repaso agotado alicate arrullo crujido enojado goleada lechuza ocupado soleado tornado aspiradora
  billetera cafetera calculadora caligrafía computadora coreografía escarcha excavadora impresora
  lavadora locomotora mandarina mecedora metamorfosis pararrayos radiografía`.split(/\s+/);

const wordsOf = (text) => fold(normalize(text)).match(/[a-zñ]+/g);

/** Blunt on purpose: a look-alike would give the word away as well as a relative does. */
function rootOf(word, partOfSpeech) {
  const root = fold(word).replace(partOfSpeech === 'verbo' ? /[aei]r$/ : /[aeo]$/, '');
  return root.length < 4 ? fold(word).slice(0, 4) : root.slice(0, 7);
}

const RULES = {
  'has four columns': (row) => row.length === 4,
  'is an accepted word': ([word]) => accepted.has(fold(word)),
  'is not offensive': ([word]) => !offensive.has(fold(word)),
  'is not just a plural or a conjugated form': ([word]) =>
    dictionaryForms.has(word) || !inflections.has(word) || LEXICALIZED.includes(word),
  'has a part of speech': ([, partOfSpeech]) => PARTS_OF_SPEECH.includes(partOfSpeech),
  'is an infinitive if a verb': ([word, partOfSpeech]) =>
    partOfSpeech !== 'verbo' || /[aeií]r$/.test(word),
  'has a topic': ([, , topic]) => TOPICS.includes(topic),
  'is defined in 25 to 160 characters': ([, , , text]) => text.length >= 25 && text.length <= 160,
  'is defined in a tidy sentence': ([, , , text]) =>
    /^\p{Lu}.*\.$/u.test(text) && !/ {2}| [,.;:]|"/.test(text),
  'is defined without filler': ([, , , text]) =>
    !/^(acción|efecto|cualidad|acto) (y efecto )?de\b|^(perteneciente|relativo)/i.test(text),
  'is defined without its own family': ([word, partOfSpeech, , text]) =>
    wordsOf(text).every(
      (other) => !other.startsWith(rootOf(word, partOfSpeech)) && !other.includes(fold(word)),
    ),
  'is defined without offensive words': ([, , , text]) =>
    !wordsOf(text).some((word) => offensive.has(word)),
};

describe.each([
  [5, 1000, '5'],
  [6, 1000, '6'],
  [7, 1000, '7'],
  ['long', 500, '8,20'],
])('secrets-%s.tsv', (list, minimum, letters) => {
  const rows = readList(`secrets-${list}.tsv`).map((line) => line.split('\t'));

  test(`has ${minimum} words of its length or more`, () => {
    expect(rows.length).toBeGreaterThanOrEqual(minimum);
    expect(rows.filter(([word]) => !new RegExp(`^[a-zñáéíóúü]{${letters}}$`).test(word))).toEqual(
      [],
    );
  });

  test.each(Object.entries(RULES))('every secret %s', (_name, holds) => {
    expect(
      rows
        .filter((row) => !holds(row))
        .map(([word]) => word)
        .join(' '),
    ).toBe('');
  });

  test('no definition is used twice', () => {
    expect(new Set(rows.map((row) => row[3])).size).toBe(rows.length);
  });
});

test('no two secrets fold to the same letters', () => {
  expect(new Set(readAllSecrets().map(fold)).size).toBe(readAllSecrets().length);
});
