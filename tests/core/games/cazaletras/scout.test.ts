import fc from 'fast-check';
import { expect, test } from 'vitest';
import { sideFor } from '../../../../src/core/games/cazaletras/grid';
import { wordsFrom } from '../../../../src/core/games/cazaletras/word-search';
import { packWords } from '../../../../src/core/words/packed-words';
import { PLENTY_OF_WORDS, Scout } from '../../../../src/core/games/cazaletras/scout';
import { countOf } from '../../../../src/core/words/letters';
import { allWords, lexicon, realScout } from '../../../support/context';

const listed = (word, flags = {}) => ({ word, common: false, offensive: false, ...flags });

test('the packed search finds exactly the words that a plain one does', () => {
  const text = (maxLength) =>
    fc.string({ unit: fc.constantFrom(...'abñz'), minLength: 1, maxLength });
  const lists = fc.uniqueArray(
    fc.record({ word: text(5), common: fc.boolean(), offensive: fc.boolean() }),
    {
      selector: ({ word }) => word,
      size: 'medium',
    },
  );
  fc.assert(
    fc.property(lists, text(8), (words, letters) => {
      const buildable = words.filter(({ word }) =>
        [...word].every((letter) => countOf(letter, word) <= countOf(letter, letters)),
      );
      expect(wordsFrom(packWords(words), letters)).toEqual(
        buildable.sort((a, b) => (a.word < b.word ? -1 : 1)),
      );
    }),
    { numRuns: 500 },
  );
});

test('its dictionary has words of every length, the supplement, and no attached pronouns', () => {
  const words = [
    'osa',
    'pinguino',
    'atole',
    'surfear',
    'electrodomestico',
    'dimelo',
    'verlo',
    'comerse',
    'arrepentirse',
  ];
  expect(words.filter((word) => lexicon.accepts(word))).toEqual(words.slice(0, 5));
});

test.each([
  [1, 25],
  [2, 25],
  [3, 36],
  [4, 36],
  [5, 49],
  [6, 49],
])('a grid for %i has %i letters, no K or W, and plenty of words', (players, size) => {
  for (const seed of [1, 2]) {
    const grid = realScout().deal(sideFor(players), seed * players);
    expect(grid).toMatch(new RegExp(`^[a-jl-vx-zñ]{${size}}$`));
    expect(
      wordsFrom(allWords(), grid).filter(({ common }) => common).length,
    ).toBeGreaterThanOrEqual(PLENTY_OF_WORDS);
  }
});

test.each(['easy', 'medium', 'hard'])(
  'the %s computer passes rather than play an offensive word or a short one',
  (level) => {
    const packed = packWords([
      listed('as', { common: true }),
      listed('zas', { offensive: true, common: true }),
    ]);
    const scout = new Scout(packed);
    expect(scout.chooseWord({ grid: 'zas', level, rivalPenalty: 5 }, 1)).toBeNull();
    expect(scout.bestWord('zas')).toBeNull();
    expect(wordsFrom(packed, 'zas')).toHaveLength(2);
  },
);

test.each(['violada', 'charnego', 'cachapera', 'julandron', 'fulana', 'sexo'])(
  'the computer does not play %s',
  (grid) => {
    for (const level of ['easy', 'medium', 'hard']) {
      expect(realScout().chooseWord({ grid, level, rivalPenalty: 5 }, 1)).not.toBe(grid);
    }
    expect(realScout().bestWord(grid)).not.toBe(grid);
  },
);

test('the real list marks offensive words', () => {
  expect(wordsFrom(allWords(), 'mierda').find(({ word }) => word === 'mierda').offensive).toBe(
    true,
  );
});

test('the easiest computer knows only common words', () => {
  const scout = new Scout(packWords([listed('zas'), listed('osa', { common: true })]));
  for (let seed = 0; seed < 10; seed++) {
    expect(scout.chooseWord({ grid: 'zaso', level: 'easy', rivalPenalty: 5 }, seed)).toBe('osa');
  }
});

test('the hardest computer takes fewer points to leave the next player nothing', () => {
  const scout = new Scout(packWords(['paz', 'eje', 'pez'].map((word) => listed(word))));
  const grid = 'paze.je';
  expect(scout.bestWord(grid)).toBe('paz');
  expect(scout.chooseWord({ grid, level: 'hard', rivalPenalty: 5 }, 1)).toBe('pez');
});
