import fc from 'fast-check';
import { expect, test } from 'vitest';
import { makeWordSearch } from '../../../src/core/paper/word-search';
import { seededRandom } from '../../../src/core/values/random';
import { lexicon } from '../../support/context';
import { glossaryList, sheetOf } from '../../support/paper';
import { accountedFor, lists, seeds, squaresFor, writtenIn } from './arbitraries';

const searchOf = (list, options) => sheetOf(list, { kind: 'word-search', ...options });

const squaresOn = ({ row, column, down, right }, length) =>
  Array.from({ length }, (_, at) => `${row + down * at},${column + right * at}`);

/** Reads from every square in all eight directions, and keeps what `isSought`. */
function search(rows, isSought) {
  const ways = [-1, 0, 1].flatMap((down) => [-1, 0, 1].map((right) => ({ down, right })));
  const found = [];
  for (const { down, right } of ways.filter((way) => way.down || way.right))
    for (const row of rows.keys())
      for (const column of rows.keys())
        for (let [y, x, text] = [row, column, '']; rows[y]?.[x]; y += down, x += right) {
          text += rows[y][x];
          if (isSought(text))
            found.push({ text, squares: squaresOn({ row, column, down, right }, text.length) });
        }
  return found;
}

test('each word is there exactly once, where the answers say, and only a listed word holds an offensive one', () => {
  const property = fc.property(lists, seeds, fc.boolean(), (list, seed, isHard) => {
    const sheet = searchOf(list, { seed, isHard });
    const { grids } = sheet.exercises;
    for (const { rows, words } of grids) {
      expect(rows.join('')).toMatch(new RegExp(`^[a-zñ]{${rows.length ** 2}}$`));
      const sought = new Set(words.map(({ word }) => squaresFor(word)));
      const found = search(rows, (text) => sought.has(text) || lexicon.isOffensive(text));
      const rings = words.map((word) => squaresOn(word, word.letters.length));
      words.forEach(({ word, down, right }, at) => {
        const places = found
          .filter(({ text }) => text === squaresFor(word))
          .map(({ squares }) => [...squares].sort().join(' '));
        expect([...new Set(places)]).toEqual([[...rings[at]].sort().join(' ')]);
        if (!isHard) expect(['0,1', '1,0']).toContain(`${down},${right}`);
      });
      const strays = found.filter(
        ({ squares }) => !rings.some((ring) => squares.every((square) => ring.includes(square))),
      );
      expect(strays).toEqual([]);
    }
    expect(
      accountedFor(
        sheet,
        grids.flatMap(({ words }) => words),
      ),
    ).toEqual(writtenIn(list));
  });
  fc.assert(property, { numRuns: 80 });
}, 60_000);

test('the filler avoids even what it would spell all the time', () => {
  const words = [{ letters: 'casaca' }, { letters: 'saco' }];
  const isOffensive = (text) => ['aa', 'cc', 'oa'].includes(text);
  const { grid } = makeWordSearch(words, { isHard: true, isOffensive }, seededRandom(1));
  expect(grid.words).toHaveLength(2);
  expect(search(grid.rows, isOffensive)).toEqual([]);
});

test('a hard one runs in all eight directions', () => {
  const [{ words }] = searchOf(glossaryList(20), { isHard: true }).exercises.grids;
  expect(new Set(words.map(({ down, right }) => `${down},${right}`)).size).toBe(8);
});

test.for([
  [['girasol', 'sol'], false, []],
  [['papa', 'papá', 'reconocer'], false, []],
  [['amor', 'roma'], true, []],
  [['girasol', 'soldado', 'sol'], true, ['sol']],
  [['pelos', 'sol'], false, ['sol']],
])('of %j (hard: %s), %j cannot be there once', ([list, isHard, missing]) => {
  expect(searchOf(list, { isHard }).leftOut.flatMap(({ entries }) => entries)).toEqual(missing);
});
