import fc from 'fast-check';
import { expect, test } from 'vitest';
import { holesAmong, squaresOf } from '../../../src/core/paper/crossword-squares';
import { glossaryList, sheetOf } from '../../support/paper';
import { accountedFor, lists, seeds, squaresFor, writtenIn } from './arbitraries';

const crosswordOf = (list, seed = 1) => sheetOf(list, { kind: 'crossword', seed });

/** Writes each answer where its clue says, as a pupil does. */
function solve({ width, height, words }) {
  const rows = Array.from({ length: height }, () => Array(width).fill(' '));
  for (const { word, row, column, isAcross } of words) {
    [...squaresFor(word)].forEach((letter, at) => {
      const [y, x] = isAcross ? [row, column + at] : [row + at, column];
      expect([' ', letter]).toContain(rows[y][x]);
      rows[y][x] = letter;
    });
  }
  return rows;
}

const transposed = (rows) => rows[0].map((_, x) => rows.map((row) => row[x]));

/** Every run of two letters or more, numbered as newspapers do. */
function readOff(rows) {
  const runs = (lines) =>
    lines.flatMap((line, at) =>
      [...line.join('').matchAll(/\S{2,}/g)].map((run) => [run[0], at, run.index]),
    );
  const found = [
    ...runs(rows).map(([letters, y, x]) => ({ letters, way: 'across', start: y * 100 + x })),
    ...runs(transposed(rows)).map(([letters, x, y]) => ({
      letters,
      way: 'down',
      start: y * 100 + x,
    })),
  ];
  const starts = [...new Set(found.map(({ start }) => start))].sort((a, b) => a - b);
  return found
    .map(({ letters, way, start }) => `${starts.indexOf(start) + 1} ${way} ${letters}`)
    .sort();
}

function islandsIn(rows) {
  const left = rows.map((row) => [...row]);
  const sink = (y, x) => {
    if ((left[y]?.[x] ?? ' ') === ' ') return false;
    left[y][x] = ' ';
    for (const step of [-1, 1])
      [
        [y + step, x],
        [y, x + step],
      ].forEach((next) => sink(...next));
    return true;
  };
  return left.flatMap((row, y) => row.filter((_, x) => sink(y, x))).length;
}

test('a solved grid is connected, reads as its answers and nothing else, and loses no word unsaid', () => {
  const property = fc.property(lists, seeds, (list, seed) => {
    const sheet = crosswordOf(list, seed);
    const grids = sheet.exercises?.grids ?? [];
    for (const grid of grids) {
      const rows = solve(grid);
      const answers = grid.words.map(
        ({ number, isAcross, word }) =>
          `${number} ${isAcross ? 'across' : 'down'} ${squaresFor(word)}`,
      );
      expect(readOff(rows)).toEqual(answers.sort());
      expect(islandsIn(rows)).toBe(1);
      const edges = [rows, transposed(rows)].flatMap((lines) => [lines[0], lines.at(-1)]);
      expect(edges.every((edge) => edge.join('').trim())).toBe(true);
      expect(grid.width).toBeLessThanOrEqual(25);
      expect(grid.height).toBeLessThanOrEqual(20);
    }
    expect(
      accountedFor(
        sheet,
        grids.flatMap(({ words }) => words),
      ),
    ).toEqual(writtenIn(list));
  });
  fc.assert(property, { numRuns: 60 });
}, 60_000);

test('each of 200 lists of 20 from the glossary has 90% of its words in one compact grid', () => {
  const grids = Array.from(
    { length: 200 },
    (_, seed) => crosswordOf(glossaryList(20, seed), seed).exercises.grids,
  );
  expect(grids.every(({ length }) => length === 1)).toBe(true);
  expect(Math.min(...grids.map(([{ words }]) => words.length))).toBeGreaterThanOrEqual(18);
  const filled = grids.map(
    ([{ words, width, height }]) =>
      words.map(({ letters }) => letters).join('').length / (width * height),
  );
  expect(Math.min(...filled)).toBeGreaterThan(0.33);
}, 120_000);

test('a short list is dealt in many ways too', () => {
  const list = ['piña', 'limón', 'melón', 'naranja'];
  const grids = Array.from({ length: 20 }, (_, seed) =>
    solve(crosswordOf(list, seed).exercises.grids[0]).join(),
  );
  expect(new Set(grids).size).toBeGreaterThan(5);
});

test('an empty place with a square on each side is a hole, and one that is open is not', () => {
  const ring = [
    { letters: 'sol', row: 0, column: 0, isAcross: true },
    { letters: 'sal', row: 0, column: 0, isAcross: false },
    { letters: 'luz', row: 0, column: 2, isAcross: false },
    { letters: 'luz', row: 2, column: 0, isAcross: true },
  ];
  expect(holesAmong(squaresOf({ words: ring }))).toEqual([{ row: 1, column: 1 }]);
  expect(holesAmong(squaresOf({ words: ring.slice(0, 3) }))).toEqual([]);
});

test('Ñ crosses only Ñ, a tilde crosses its vowel, and the answers keep both', () => {
  expect(crosswordOf(['ñu', 'pan']).exercises).toBeNull();
  const [{ words }] = crosswordOf(['el té', 'leña']).exercises.grids;
  expect(words.map(({ written, letters }) => `${written} ${letters}`).sort()).toEqual([
    'el té te',
    'leña leña',
  ]);
});

test('a word that crosses none, or is too long, is named and shuts out no other', () => {
  const { exercises, leftOut } = crosswordOf([
    'kikirikikirikí',
    'casa',
    'sal',
    'más vale pájaro en mano que ciento',
  ]);
  expect(exercises.grids[0].words).toHaveLength(2);
  expect(leftOut).toEqual([
    { reason: 'no-crossing', entries: ['kikirikikirikí'] },
    { reason: 'word-long', entries: ['más vale pájaro en mano que ciento'] },
  ]);
});
