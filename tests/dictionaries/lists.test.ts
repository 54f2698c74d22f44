import { createHash } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { readList, readOffensive, readSecrets } from '../../scripts/dictionaries/files';
import { extendSchedule } from '../../scripts/dictionaries/schedule';
import { buildWordLists } from '../../scripts/dictionaries/word-lists';
import { fromRoot } from '../../scripts/paths';
import { fold } from '../../src/core/words/letters';
import { lexicon } from '../support/context';

const textOf = (name) => readFileSync(fromRoot('dictionaries', name), 'utf8');

test('the generated lists are what `npm run dictionaries` makes, byte for byte', () => {
  const lists = [...buildWordLists()];
  expect(lists).toHaveLength(6);
  expect(lists.filter(([name, text]) => text !== textOf(name)).map(([name]) => name)).toEqual([]);
});

test.each(readdirSync(fromRoot('dictionaries')).filter((name) => /\.(txt|tsv)$/.test(name)))(
  '%s is NFC with LF line ends',
  (name) => {
    const text = textOf(name);
    expect(
      text === text.normalize('NFC') && text.endsWith('\n') && !/\r|\uFEFF|\n\n/.test(text),
    ).toBe(true);
  },
);

test('real words are accepted, old and new', () => {
  const words =
    'atole pañol sisal astil gatos tiene niños kebab friki frikis hacker bikini surfear surfeo prepago vampira koala pizzas whisky';
  expect(words.split(' ').filter((word) => !lexicon.accepts(word))).toEqual([]);
});

test('attached pronouns, abbreviations and names are not', () => {
  const words = 'dimelo verlo darme hazlo amarse comerse jugarlo dandole izqdo aprox madrid';
  expect(words.split(' ').filter((word) => lexicon.accepts(word))).toEqual([]);
});

test('offensive words are accepted but never common, and innocent ones are not flagged', () => {
  const offensive = readOffensive();
  expect(
    ['mierda', 'mierdas', 'coger', 'comer', 'perro'].map((word) => offensive.has(word)),
  ).toEqual([true, true, true, false, false]);
  expect(lexicon.accepts('mierda')).toBe(true);
  expect(readList('common.txt').filter((word) => offensive.has(word))).toEqual([]);
});

test.each([
  ['camion', ['camión']],
  ['sabana', ['sabana', 'sábana']],
  ['pinguino', ['pingüino']],
  ['gatos', ['gatos']],
  ['comiamos', ['comíamos']],
])('%s is spelled %j', (word, spellings) => {
  expect(lexicon.spellings(word).sort()).toEqual(spellings);
});

// A digest changes only when a word found unfit is replaced. Appending leaves it as it is.
test.each([
  [5, 1040, 'a5407b3cf7b45b6a'],
  [6, 1076, 'aefccf48da524859'],
  [7, 1072, '8718d5427385430c'],
])(
  'the schedule at %i letters uses every secret once and keeps its released days',
  (length, days, digest) => {
    const schedule = lexicon.schedule(length);
    expect([...schedule].sort()).toEqual(readSecrets(length).map(fold).sort());
    expect(
      createHash('sha256').update(schedule.slice(0, days).join()).digest('hex').slice(0, 16),
    ).toBe(digest);
  },
);

test('a schedule only grows at its end, or replaces a word in its place', () => {
  expect(extendSchedule(['c', 'a', 'b'], ['a', 'b', 'c', 'd'])).toEqual(['c', 'a', 'b', 'd']);
  expect(extendSchedule(['c', 'a', 'b'], ['b', 'c', 'd'])).toEqual(['c', 'd', 'b']);
  expect(() => extendSchedule(['c', 'a'], ['c'])).toThrow('"a"');
});
