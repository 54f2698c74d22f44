import { describe, expect, test } from 'vitest';
import { readAllSecrets, readList, readOffensive } from '../../scripts/dictionaries/files';
import { membersOf } from '../../scripts/dictionaries/spell-checker';
import { readVocabulary } from '../../scripts/dictionaries/vocabulary';
import {
  ARTICLES,
  GLOSSARY_TOPICS,
  PARTS_OF_SPEECH,
  SECRET_PARTS_OF_SPEECH,
  TOPICS,
  WORD_LEVELS,
} from '../../src/core/words/entry';
import { fold, normalize } from '../../src/core/words/letters';
import { isWordLength, SECRET_LISTS } from '../../src/core/words/lexicon';
import { lexicon } from '../support/context';

const offensive = readOffensive();
const { accepted, families } = readVocabulary();
const dictionaryForms = new Set(families.map(({ head }) => head));
const inflections = new Set(families.flatMap((family) => membersOf(family).slice(1)));

/** Words in their own right that the spell checker stores only as forms of others. */
const LEXICALIZED =
  `bruja hacha menta risco rumba trufa aleteo balada bañera bebida colina espada martes
  repaso agotado alicate arrullo crujido enojado goleada lechuza ocupado soleado tornado aspiradora
  billetera cafetera calculadora caligrafía computadora coreografía escarcha excavadora impresora
  lavadora locomotora mandarina mecedora metamorfosis pararrayos radiografía
  vigía ganzúa óptica táctica`.split(/\s+/);

const spellingsIn = (text) => normalize(text).match(/[a-zñáéíóúü]+/g);
const wordsOf = (text) => spellingsIn(text).map(fold);
const rowsOf = (file) => readList(file).map((line) => line.split('\t'));

/** Blunt on purpose: a look-alike would give the word away as well as a relative does. */
function rootOf(word, partOfSpeech) {
  const root = fold(word).replace(partOfSpeech === 'verbo' ? /[aei]r$/ : /[aeo]$/, '');
  return root.length < 4 ? fold(word).slice(0, 4) : root.slice(0, 7);
}

const ENTRY_RULES = {
  'has seven columns': (row) => row.length === 7,
  'is an accepted word': ([word]) => accepted.has(fold(word)),
  'is not offensive': ([word]) => !offensive.has(fold(word)),
  'has a part of speech': ([, partOfSpeech]) => PARTS_OF_SPEECH.includes(partOfSpeech),
  'is an infinitive if a verb': ([word, partOfSpeech]) =>
    partOfSpeech !== 'verbo' || /[aeií]r$/.test(word),
  'has a topic': ([, , topic]) => GLOSSARY_TOPICS.includes(topic),
  'is defined in 25 to 160 characters': ([, , , text]) => text.length >= 25 && text.length <= 160,
  'is defined in a tidy sentence': ([, , , text]) =>
    /^\p{Lu}.*\.$/u.test(text) && !/ {2}| [,.;:]|"/.test(text),
  'is defined without filler': ([, , , text]) =>
    !/^(acción|efecto|cualidad|acto) (y efecto )?de\b|^(perteneciente|relativo)/i.test(text),
  // «Sexo» is no move for the computer, but it is how to say what «hembra» means.
  'is explained without offensive words': ([, , , text, , , example]) =>
    !wordsOf(`${text} ${example}`).some((word) => offensive.has(word) && word !== 'sexo'),
  'has an article if, and only if, it is a noun': ([, partOfSpeech, , , article]) =>
    partOfSpeech === 'sustantivo' ? ARTICLES.includes(article) : article === '-',
  'has a level': ([, , , , , level]) => WORD_LEVELS.includes(level),
  'has a tidy example of 4 to 14 words': ([, , , , , , example]) =>
    /^[¿¡«]?\p{Lu}[^ "]*( [^ "]+){3,13}$/u.test(example) && /[.!?»]$/.test(example),
  'has an example that holds a true form of it': ([word, , , , , , example]) =>
    spellingsIn(example).some((spelling) => lexicon.dictionaryForms(spelling).includes(word)),
  'has syllables that spell it': ([word]) => lexicon.entry(word).syllables.parts.join('') === word,
};

const SECRET_RULES = {
  ...ENTRY_RULES,
  'is a noun, an adjective or a verb': ([, partOfSpeech]) =>
    SECRET_PARTS_OF_SPEECH.includes(partOfSpeech),
  'has a topic that games offer': ([, , topic]) => TOPICS.includes(topic),
  'is not just a plural or a conjugated form': ([word]) =>
    dictionaryForms.has(word) || !inflections.has(word) || LEXICALIZED.includes(word),
  'is defined without its own family': ([word, partOfSpeech, , text]) =>
    wordsOf(text).every(
      (other) => !other.startsWith(rootOf(word, partOfSpeech)) && !other.includes(fold(word)),
    ),
};

describe.each([
  ['secrets-5.tsv', 1000, '5', SECRET_RULES],
  ['secrets-6.tsv', 1000, '6', SECRET_RULES],
  ['secrets-7.tsv', 1000, '7', SECRET_RULES],
  ['secrets-long.tsv', 500, '8,20', SECRET_RULES],
  ['glossary.tsv', 1000, '1,20', ENTRY_RULES],
])('%s', (file, minimum, letters, rules) => {
  const rows = rowsOf(file);

  test(`has ${minimum} words of its length or more`, () => {
    expect(rows.length).toBeGreaterThanOrEqual(minimum);
    expect(rows.filter(([word]) => !new RegExp(`^[a-zñáéíóúü]{${letters}}$`).test(word))).toEqual(
      [],
    );
  });

  test.each(Object.entries(rules))('every word %s', (_name, holds) => {
    expect(
      rows
        .filter((row) => !holds(row))
        .map(([word]) => word)
        .join(' '),
    ).toBe('');
  });
});

test.each(['word', 'definition'])('no %s is used twice', (column) => {
  const cells = lexicon.entries().map((entry) => entry[column]);
  expect(cells.sort().filter((cell, at) => cell === cells[at + 1])).toEqual([]);
});

test('no two secrets fold to the same letters', () => {
  expect(new Set(readAllSecrets().map(fold)).size).toBe(readAllSecrets().length);
});

test('there are 4,000 secrets or more, and at most 8% have the general topic', () => {
  const secrets = SECRET_LISTS.flatMap((list) => lexicon.secrets(list));
  expect(secrets.length).toBeGreaterThanOrEqual(4000);
  const general = secrets.filter(({ topic }) => topic === 'general');
  expect(general.length / secrets.length).toBeLessThanOrEqual(0.08);
});

test.each([
  ['5,000 common words', 5000, () => true],
  ['4,000 common words of 5 to 7 letters', 4000, (word) => isWordLength(word.length)],
])('95 in 100 of the first %s reach a definition', (_name, count, counts) => {
  const words = readList('common.txt').filter(counts).slice(0, count);
  const defined = words.filter((word) => lexicon.lookUp(word)[0].entries.length > 0);
  expect(defined.length / count).toBeGreaterThanOrEqual(0.95);
});
