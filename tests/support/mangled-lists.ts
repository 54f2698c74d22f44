import assert from 'node:assert/strict';
import * as v from 'valibot';
import { mergeEntries } from '../../src/core/lists/entries';
import { wordOf } from '../../src/core/lists/played-form';
import { ReadingChoicesSchema } from '../../src/core/lists/reading/preview';
import { ListContentSchema } from '../../src/core/lists/word-list';
import { seededRandom } from '../../src/core/values/random';
import { SHAPES } from '../core/lists/shapes';
import { read } from './reading';

const PIECES = [
  ...'\t\n\r ,;:|"\'#=-–—/\\()[]{}<>*_.…¿?!&@0a9Añİß\0\u00a0\u0301\u202e\u2028\ud83d',
  ...[
    '\n\n',
    ', ',
    ' - ',
    '""',
    '",',
    '","',
    '{{c1::',
    '}}',
    '::',
    '<b>',
    '</b>',
    '<br>',
    '&nbsp;',
    '&#',
    '[sound:',
  ],
  ...[
    '#separator:',
    '#columns:',
    '#html:true\n',
    '#a column:9\n',
    'sep=',
    '|---|\n',
    '1. ',
    'el ',
    ' f.',
    '/a',
    '🐶',
    ' y ',
    'sol',
    'sol\n',
    'sol,',
  ],
];
const CHOICES = [
  { cards: 'paragraph' },
  { cards: 'pairs' },
  { cards: 'cells', fields: '= ' },
  { cards: 'columns' },
  { cards: '=;', fields: '=,' },
  { fields: '="' },
  { fields: 'language' },
  { hasHeader: true, words: 1, clues: 30 },
];

/** A real shape with pieces put in, cut out and repeated, up to so many characters at a time. */
export function mangledList(seed, longest) {
  const random = seededRandom(seed);
  const below = (limit) => Math.floor(random() * limit);
  const pick = (items) => items[below(items.length)];
  const often = (piece) => piece.repeat(Math.ceil(longest ** random() / (piece.length || 1)));
  let text = pick(SHAPES)[1];
  for (let changes = below(6); changes >= 0; changes--) {
    const at = below(text.length + 1);
    const [before, part, after] = [
      text.slice(0, at),
      text.slice(at, at + below(40)),
      text.slice(at),
    ];
    text = pick([
      () => before + pick(PIECES) + after,
      () => before + often(pick(PIECES) + pick(['', ...PIECES.slice(0, below(2) * 99)])) + after,
      () => before + often(part) + after,
      () => before + after.slice(part.length),
      () => `${before}\n${pick(SHAPES)[1]}`,
      () => (text.length < 2000 ? often(`${text}\n`) : text),
      () => (text.length < 2000 ? text.replaceAll(pick(PIECES), pick(PIECES)) : text),
    ])();
  }
  return { text: text.slice(0, longest), choices: random() < 0.2 ? pick(CHOICES) : {} };
}

export function checkReading({ text, choices }) {
  const { accepted, refusal } = read(text, choices);
  if (refusal) return assert.match(refusal.reason, /^(?:too-many-entries|json-unread)$/);
  const { entries, candidates, layout } = accepted;
  v.parse(ListContentSchema, { name: '', anyLetters: false, entries });
  for (const each of [layout ?? {}, ...candidates.map((candidate) => candidate.choices)]) {
    v.parse(ReadingChoicesSchema, each);
  }
  for (const { written, clue } of entries) {
    assert.ok(wordOf(written), `«${written}» cannot be played`);
    assert.doesNotMatch(written + clue, /[\p{Cc}\p{Bidi_Control}]/u);
  }
  assert.equal(mergeEntries(entries).length, entries.length, 'an entry is there twice');
}
