import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { readCoachLists } from '../../../scripts/dictionaries/coach-lists';
import { readList } from '../../../scripts/dictionaries/files';
import { formLines } from '../../../scripts/dictionaries/forms';
import { buildOpenings } from '../../../scripts/dictionaries/openings';
import { fromRoot } from '../../../scripts/paths';
import { Coach } from '../../../src/core/solver/coach';
import { fingerprintOf, readBook } from '../../../src/core/solver/opening-book';
import { lexicon } from '../../support/context';
import { gameOf, smallLists } from './small-lists';

const lists = smallLists({ known: ['fuego', 'libro'], offensive: ['pinta'] });
const entry = { fingerprint: fingerprintOf(lists), normal: 'fuego', hard: 'libro' };
const opening = (book, hard = false) =>
  new Coach(lists, book).analyse(gameOf('manta', [], { hard })).coachGame[0].word;

test.each([5, 6, 7])('the book at %i letters is fresh (else: npm run dictionaries)', (length) => {
  const book = JSON.parse(readFileSync(fromRoot('dictionaries/openings.json'), 'utf8'));
  expect(readBook(book, readCoachLists(length))).not.toBeNull();
});

test.each([5, 6, 7])('forms-%i.txt is fresh (else: npm run dictionaries)', (length) => {
  expect(readList(`forms-${length}.txt`).join() === formLines(length, lexicon).join()).toBe(true);
});

test('the coach opens as the book says', () => {
  expect(opening({ 5: entry })).toBe('fuego');
  expect(opening({ 5: entry }, true)).toBe('libro');
});

test.each([
  ['text', 'fuego'],
  ['a list', [entry]],
  ['for another length', { 6: entry }],
  ['incomplete', { 5: { fingerprint: entry.fingerprint } }],
  ['stale', { 5: { ...entry, fingerprint: '00000000' } }],
  ['naming an unknown word', { 5: { ...entry, normal: 'zzzzz' } }],
  ['naming an offensive word', { 5: { ...entry, normal: 'pinta' } }],
])('a book that is %s is ignored', (_, book) => {
  expect(opening(book)).toBe(opening(null));
});

test.each(['everyday', 'known', 'rare', 'common'])('a new %s word makes the book stale', (name) => {
  const changed = smallLists({ known: ['fuego', 'libro'], [name]: ['nuevo'] });
  expect(readBook({ 5: entry }, changed)).toBeNull();
});

test('the script writes a book that the coach reads', () => {
  const book = JSON.parse(buildOpenings({ 5: lists, 6: lists, 7: lists }));
  expect(readBook(book, lists)).toEqual(book[5]);
});
