import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { readCoachLists } from '../../../scripts/dictionaries/coach-lists';
import { buildOpenings } from '../../../scripts/dictionaries/openings';
import { fromRoot } from '../../../scripts/paths';
import { Coach } from '../../../src/core/solver/coach';
import { fingerprintOf, readBook } from '../../../src/core/solver/opening-book';
import { smallLists } from './small-lists';

const lists = smallLists({ offensive: ['pinta'] });
const entry = { fingerprint: fingerprintOf(lists), normal: 'fuego', hard: 'libro' };
const opening = (book, hard = false) =>
  new Coach(lists, book).analyse({ secret: 'manta', guesses: [], hard }).coachGame[0].word;

test.each([5, 6, 7])('the book at %i letters is fresh (else: npm run dictionaries)', (length) => {
  const book = JSON.parse(readFileSync(fromRoot('dictionaries/openings.json'), 'utf8'));
  expect(readBook(book, readCoachLists(length))).not.toBeNull();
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

test.each(Object.keys(lists))('a change to the %s words makes the book stale', (name) => {
  expect(readBook({ 5: entry }, { ...lists, [name]: [...lists[name], 'nuevo'] })).toBeNull();
});

test('the script writes a book that the coach reads', () => {
  const book = JSON.parse(buildOpenings({ 5: lists, 6: lists, 7: lists }));
  expect(readBook(book, lists)).toEqual(book[5]);
});
