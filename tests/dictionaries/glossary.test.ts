import { describe, expect, test } from 'vitest';
import { readAllSecrets, readOffensive, readSenses } from '../../scripts/dictionaries/files';
import { membersOf } from '../../scripts/dictionaries/spell-checker';
import { readVocabulary } from '../../scripts/dictionaries/vocabulary';
import {
  GLOSSARY_TOPICS,
  isPhrase,
  PARTS_OF_SPEECH,
  REGIONS,
  SECRET_PARTS_OF_SPEECH,
  TOPICS,
  withoutSe,
} from '../../src/core/words/entry';
import { fold, normalize } from '../../src/core/words/letters';
import { SECRET_LISTS } from '../../src/core/words/lexicon';
import { lexicon } from '../support/context';

const offensive = readOffensive();
const { families } = readVocabulary();
const dictionaryForms = new Set(families.map(({ head }) => head));
const inflections = new Set(families.flatMap((family) => membersOf(family).slice(1)));
const senses = readSenses();
const secrets = SECRET_LISTS.flatMap((list) => lexicon.secrets(list));

/** Words in their own right that the spell checker stores only as forms of others. */
const LEXICALIZED =
  `bruja hacha menta risco rumba trufa aleteo balada bañera bebida colina espada martes
  repaso agotado alicate arrullo crujido enojado goleada lechuza ocupado soleado tornado aspiradora
  billetera cafetera calculadora caligrafía computadora coreografía escarcha excavadora impresora
  lavadora locomotora mandarina mecedora metamorfosis pararrayos radiografía
  vigía ganzúa óptica táctica`.split(/\s+/);

const spellingsIn = (text) => normalize(text).match(/[a-zñáéíóúü]+/g);
const wordsOf = (text) => spellingsIn(text).map(fold);

/** Blunt on purpose: a look-alike would give the word away as well as a relative does. */
function rootOf(word, partOfSpeech) {
  const root = fold(word).replace(partOfSpeech === 'verbo' ? /[aei]r$/ : /[aeo]$/, '');
  return root.length < 4 ? fold(word).slice(0, 4) : root.slice(0, 7);
}

const bare = (verb) => verb.replace(/(?<=r)se$/, '');
const formsOf = (spelling) =>
  [
    spelling,
    ...lexicon.dictionaryForms(spelling),
    lexicon.verbWithPronoun(fold(spelling)) ?? '',
  ].map(bare);

// The columns, articles, levels and labels are checked as the files are read.
const SENSE_RULES = {
  'is a phrase or an accepted word': (sense) =>
    isPhrase(sense.word) || lexicon.accepts(fold(withoutSe(sense))),
  'is not offensive': ({ word }) => !wordsOf(word).some((part) => offensive.has(part)),
  'has a part of speech, which is «locución» for a phrase': ({ word, partOfSpeech }) =>
    PARTS_OF_SPEECH.includes(partOfSpeech) && isPhrase(word) === (partOfSpeech === 'locución'),
  'has tables if a verb': ({ word, partOfSpeech }) =>
    partOfSpeech !== 'verbo' || lexicon.conjugation(word) !== null,
  'has a topic': ({ topic }) => GLOSSARY_TOPICS.includes(topic),
  'is defined in 25 to 160 characters': ({ definition }) => /^.{25,160}$/.test(definition),
  'is defined in a tidy sentence': ({ definition }) =>
    /^\p{Lu}.*\.$/u.test(definition) && !/ {2}| [,.;:]|"/.test(definition),
  'is defined without filler': ({ definition }) =>
    !/^(acción|efecto|cualidad|acto) (y efecto )?de\b|^(perteneciente|relativo)/i.test(definition),
  'packs no second sense after «también»': ({ definition }) =>
    !/[;,.] (y )?también\b/i.test(definition),
  // «Sexo» is no move for the computer, but it is how to say what «hembra» means.
  'is explained without offensive words': ({ definition, example }) =>
    !wordsOf(`${definition} ${example}`).some((word) => offensive.has(word) && word !== 'sexo'),
  'has an article if, and only if, it is a noun': ({ partOfSpeech, article }) =>
    (partOfSpeech === 'sustantivo') === (article !== null),
  'has a tidy example of 4 to 14 words': ({ example }) =>
    /^[¿¡«]?\p{Lu}[^ "]*( [^ "]+){3,13}$/u.test(example) && /[.!?»]$/.test(example),
  'has an example that holds a true form of it': ({ word, example }) => {
    const held = spellingsIn(example).flatMap(formsOf);
    return word.split(' ').every((part) => held.includes(bare(part)));
  },
  'has a short English equivalent': ({ english }) => /\w/.test(english) && english.length <= 60,
  'has syllables that spell it': ({ word }) =>
    isPhrase(word) || lexicon.entry(word).syllables.parts.join('') === word,
};

const SECRET_RULES = {
  'is a noun, an adjective or a plain verb': (sense) =>
    SECRET_PARTS_OF_SPEECH.includes(sense.partOfSpeech) && withoutSe(sense) === sense.word,
  'has a topic that games offer': ({ topic }) => TOPICS.includes(topic),
  'is not just a plural or a conjugated form': ({ word }) =>
    dictionaryForms.has(word) || !inflections.has(word) || LEXICALIZED.includes(word),
  'is defined without its own family': ({ word, partOfSpeech, definition }) =>
    wordsOf(definition).every(
      (other) => !other.startsWith(rootOf(word, partOfSpeech)) && !other.includes(fold(word)),
    ),
};

describe.each([
  ['sense', senses, SENSE_RULES],
  ['secret', secrets, SECRET_RULES],
])('every %s', (_kind, rows, rules) => {
  test.each(Object.entries(rules))('%s', (_name, holds) => {
    const broken = rows.filter((row) => !holds(row));
    expect(broken.map(({ word }) => word).join(', ')).toBe('');
  });
});

test('no two words open on one definition, but for those of different regions', () => {
  const texts = lexicon.entries().map(({ definition, labels }) => `${definition} ${labels.join()}`);
  expect(texts.sort().filter((text, at) => text === texts[at + 1])).toEqual([]);
});

test('no two secrets fold to the same letters', () => {
  expect(new Set(readAllSecrets().map(fold)).size).toBe(readAllSecrets().length);
});

test('there are 6,500 secrets or more, and at most 8% have the general topic', () => {
  expect(secrets.length).toBeGreaterThanOrEqual(6500);
  const general = secrets.filter(({ topic }) => topic === 'general');
  expect(general.length / secrets.length).toBeLessThanOrEqual(0.08);
});

test.each([
  ['entries', 14_000, () => true],
  ['phrases', 300, ({ word }) => isPhrase(word)],
  ['verbs with «se»', 300, (sense) => withoutSe(sense) !== sense.word],
  ...REGIONS.map((region) => [`words of ${region}`, 40, ({ labels }) => labels.includes(region)]),
])('the glossary has enough %s', (_kind, least, isOne) => {
  expect(new Set(senses.filter(isOne).map(({ word }) => word)).size).toBeGreaterThanOrEqual(least);
});
