import { describe, expect, test } from 'vitest';
import { Coach } from '../../../src/core/solver/coach';
import { smallLists } from './small-lists';

const analyse = (secret, guesses, changes = {}, hard = false) =>
  new Coach(smallLists(changes), null).analyse({ secret, guesses, hard });

describe('the report on a guess', () => {
  test('counts and names the words that remain, the best known first', () => {
    const { pool, guesses } = analyse('manta', ['canta', 'santa', 'manta']);
    expect(pool).toBe('secrets');
    expect(guesses.map(({ before, after }) => [before, after])).toEqual([
      [5, 4],
      [4, 3],
      [3, 1],
    ]);
    expect(guesses[0].remaining).toEqual(['santa', 'manta', 'tanta', 'yanta']);
    expect(guesses[0].expectedAfter).toBeCloseTo((1 + 4 * 4) / 5);
  });

  test('says what the guess ignored', () => {
    const { guesses } = analyse('manta', ['fuego', 'libro']);
    expect(guesses.map(({ oversights }) => oversights)).toEqual([
      [],
      [{ reason: 'too-many-copies', letter: 'o', copies: 0 }],
    ]);
  });

  test('is missing from a game with no guesses, which the coach still plays', () => {
    const analysis = analyse('manta', []);
    expect(analysis).toMatchObject({ guesses: [], skill: null, luck: null });
    expect(analysis.coachGame.at(-1)).toMatchObject({ word: 'manta', after: 1 });
  });
});

describe('skill', () => {
  test("is 99 for the coach's word, 0 for one that tells nothing, and between for others", () => {
    const { coachWord, skill } = analyse('manta', ['canta']).guesses[0];
    expect(analyse('manta', [coachWord]).skill).toBe(99);
    expect(analyse('manta', ['fuego']).skill).toBe(0);
    expect(skill).toBeGreaterThan(0);
    expect(skill).toBeLessThan(99);
  });

  test('does not depend on how the guess turned out', () => {
    expect(analyse('canta', ['canta']).skill).toBe(analyse('manta', ['canta']).skill);
  });

  test('with two words left, is halved for telling them apart without trying either', () => {
    const two = { secrets: ['canta', 'manta'] };
    expect(analyse('manta', ['canta'], two).skill).toBe(99);
    expect(analyse('manta', ['mayos'], two).skill).toBe(50);
  });
});

describe('luck', () => {
  test('is high for a hit, low for the worst outcome, and 50 when chance had no part', () => {
    expect(analyse('canta', ['canta']).luck).toBe(89);
    expect(analyse('manta', ['canta']).luck).toBe(40);
    expect(analyse('manta', ['fuego']).luck).toBe(50);
    expect(analyse('manta', ['cimas', 'manta']).guesses[1].luck).toBe(50);
  });
});

describe("the coach's word", () => {
  const four = ['canta', 'manta', 'santa', 'tanta'];
  const opening = (changes) =>
    analyse('manta', ['fuego'], {
      secrets: four,
      accepted: [...four, 'cimas', 'comes'],
      ...changes,
    }).guesses[0].coachWord;

  test('is the familiar one of two that are as good', () => {
    expect(opening({ common: ['cimas'] })).toBe('cimas');
    expect(opening({ common: ['comes'] })).toBe('comes');
  });

  test('is never offensive, however common', () => {
    expect(opening({ common: ['cimas'], offensive: ['cimas'] })).toBe('comes');
  });

  test('is not offensive even when the secret is', () => {
    const { guesses, coachGame } = analyse(
      'pinta',
      ['niños', 'pinta'],
      { offensive: ['pinta'] },
      true,
    );
    expect(guesses[1]).toMatchObject({ before: 1, after: 1, remaining: [], skill: 99 });
    expect(guesses.map(({ coachWord }) => coachWord)).not.toContain('pinta');
    expect(coachGame.map(({ word }) => word)).not.toContain('pinta');
  });

  test('keeps the greens in hard mode only', () => {
    const second = (hard) => analyse('manta', ['pinta', 'manta'], {}, hard).guesses[1].coachWord;
    expect(second(false)).not.toMatch(/nta$/);
    expect(second(true)).toMatch(/nta$/);
  });
});

describe('words outside the lists', () => {
  test('a secret off the secret list is counted among all the accepted words', () => {
    const { pool, guesses, coachGame } = analyse('niños', ['fuego', 'niños']);
    expect(pool).toBe('accepted');
    expect(guesses[0].before).toBe(smallLists().accepted.length);
    expect(coachGame.at(-1).word).toBe('niños');
  });

  test('a secret that is no longer accepted counts as one more word', () => {
    const { guesses, coachGame } = analyse('señal', ['fuego', 'señal']);
    expect(guesses[0].before).toBe(smallLists().accepted.length + 1);
    expect(guesses[1]).toMatchObject({ after: 1, remaining: ['señal'] });
    expect(coachGame.at(-1).word).toBe('señal');
  });

  test('a guess that is no longer accepted is graded like any other', () => {
    expect(analyse('manta', ['comes']).guesses[0]).toMatchObject({ before: 5, after: 1 });
  });
});
