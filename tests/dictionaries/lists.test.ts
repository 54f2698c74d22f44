import { createHash } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';
import { gunzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import {
  readFamilies,
  readList,
  readOffensive,
  readSecrets,
} from '../../scripts/dictionaries/files';
import { syllablesOf } from '../../scripts/dictionaries/syllables';
import { buildWordLists } from '../../scripts/dictionaries/word-lists';
import { fromRoot } from '../../scripts/paths';
import { writeSyllables } from '../../src/core/words/entry';
import { fold } from '../../src/core/words/letters';
import { WORD_LENGTHS } from '../../src/core/words/lexicon';
import { lexicon } from '../support/context';

const textOf = (name) => readFileSync(fromRoot('dictionaries', name), 'utf8');

test('the generated lists are what `npm run dictionaries` makes, byte for byte', () => {
  const { lists, indexes } = buildWordLists();
  expect(lists.size).toBe(9);
  expect([...lists].filter(([name, text]) => text !== textOf(name)).map(([name]) => name)).toEqual(
    [],
  );
  expect(indexes.size).toBe(2);
  for (const [name, bytes] of indexes) {
    expect(gunzipSync(readFileSync(fromRoot('dictionaries', name))).equals(bytes)).toBe(true);
  }
}, 180_000);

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
    'atole pañol sisal astil gatos tiene niños kebab friki frikis hacker bikini surfear surfeo prepago vampira koala pizzas whisky gatito osito cosita perrito besito pececito crayon futsal granola osa pinguino responsabilidades disperse perrazo resort jumbo tomate salte verme dinos veros dele dese buscarla jureles regios tejanos sedales recela tenes queres';
  expect(words.split(' ').filter((word) => !lexicon.accepts(word))).toEqual([]);
});

test('attached pronouns, abbreviations and names are not', () => {
  const words =
    'vete dime date dale dimelo verlo darme hazlo amarse comerse jugarlo dandole izqdo aprox madrid arrepentirse quejarse jumarse reordenandose';
  expect(words.split(' ').filter((word) => lexicon.accepts(word))).toEqual([]);
});

test('no form has the false tilde of «tuviéreis»', () => {
  const misspelt = WORD_LENGTHS.flatMap((length) => lexicon.accepted(length))
    .concat(lexicon.byUse().flatMap((word) => lexicon.inflections(word).map(fold)))
    .filter((word) => word.endsWith('iereis'))
    .flatMap((word) => lexicon.spellings(word))
    .filter((spelling) => spelling.endsWith('iéreis'));
  expect(misspelt).toEqual([]);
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
  ['ethnic', 'charnego charnegas sudaca maqueto panchitos negrero zambo'],
  ['homophobic', 'cachapera julandron tortillera bollera fleto travelo'],
  ['sexual', 'sexo sexual fulana fulanas lujuria pezones ano'],
  ['about disability', 'retrasado retrasadas mogolico tullido minusvalido subnormales'],
  ['about sexual violence', 'violada violar violaron violacion estuprar pederasta'],
])('the offensive list has the words that are %s', (_kind, words) => {
  expect(words.split(' ').filter((word) => !lexicon.isOffensive(word))).toEqual([]);
});

test('a form of nothing but offensive words is offensive too', () => {
  const heads = new Set(readFamilies('offensive.txt').map(([head]) => head));
  const prefixes = new Set([...heads].map((head) => fold(head).slice(0, 4)));
  const missed = WORD_LENGTHS.flatMap((length) => lexicon.accepted(length))
    .concat(readList('common.txt'))
    .filter((word) => prefixes.has(word.slice(0, 4)) && !lexicon.isOffensive(word))
    .filter((word) => {
      const forms = lexicon.lookUp(word).flatMap(({ dictionaryForms }) => dictionaryForms);
      return forms.length > 0 && forms.every((form) => heads.has(form));
    });
  expect(missed).toEqual([]);
});

test('common words include no names or English words', () => {
  const common = new Set(readList('common.txt'));
  const words = 'henry gilbert garcia green grant juan maria jane bruce japon lady hall man';
  expect(words.split(' ').filter((word) => common.has(word))).toEqual([]);
});

test.each([
  ['ahumado', "ahu-'ma-do"],
  ['subrayar', "sub-ra-'yar"],
  ['virrey', "vi-'rrey"],
  ['búho', "'bú-ho"],
  ['prohibir', "prohi-'bir"],
  ['zanahoria', "za-na-'ho-ria"],
  ['cacahuete', "ca-ca-'hue-te"],
  ['deshacer', "des-ha-'cer"],
  ['país', "pa-'ís"],
  ['pingüino', "pin-'güi-no"],
  ['rápidamente', "rá-pi-da-'men-te"],
  ['examen', "e-'xa-men"],
  ['buey', "'buey"],
])('%s is said %s', (word, syllables) => {
  expect(writeSyllables(syllablesOf(word))).toBe(syllables);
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

const digestOf = (words) => createHash('sha256').update(words.join()).digest('hex').slice(0, 16);

// A schedule repeats after its last line, so one more line would move every later date's word.
test.each([
  [5, 1059, '07b3c215633df601'],
  [6, 1197, '8a548c7d9c2b6a30'],
  [7, 1257, '0959eed9fad611e1'],
  ['tildes', 670, '1b48a3239d5bf28e'],
])('the schedule of %s is as it was released, and holds only secrets', (series, days, digest) => {
  const schedule = lexicon.schedule(series);
  expect([schedule.length, digestOf(schedule)]).toEqual([days, digest]);
  const secrets = WORD_LENGTHS.flatMap(readSecrets);
  const dealt = new Set(series === 'tildes' ? secrets : secrets.map(fold));
  expect(schedule.filter((word) => !dealt.has(word))).toEqual([]);
});
