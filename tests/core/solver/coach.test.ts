import { describe, expect, test } from 'vitest';
import { Coach } from '../../../src/core/solver/coach';
import { gameOf, smallLists } from './small-lists';

const analyse = (secret, guesses, lists = {}, game = {}) =>
  new Coach(smallLists(lists), null).analyse(gameOf(secret, guesses, game));
const last = (...details) => analyse(...details).guesses.at(-1);
const names = ({ words }) => words.map(({ word }) => word);

describe('the report on a guess', () => {
  test('counts and names the words that remain, the best known first', () => {
    const { guesses } = analyse('manta', ['canta', 'santa', 'manta'], { rare: ['danta'] });
    expect(guesses.map(({ before, after }) => [before.all, after.all])).toEqual([
      [6, 5],
      [5, 4],
      [4, 1],
    ]);
    expect(guesses[0].after.everyday).toBe(4);
    expect(names(guesses[0].after)).toEqual(['santa', 'manta', 'tanta', 'yanta', 'danta']);
    expect(last('manta', ['canta']).advice.guessLeaves).toBeCloseTo((1 + 4 * 4) / 5);
  });

  test('says what the guess ignored', () => {
    expect(last('manta', ['fuego', 'libro']).reason).toEqual({
      kind: 'ignored',
      facts: [{ reason: 'too-many-copies', letter: 'o', copies: 0 }],
    });
  });

  test('is missing from a game with no guesses, which the coach still plays', () => {
    const analysis = analyse('manta', []);
    expect(analysis).toMatchObject({ guesses: [], skill: null, luck: null });
    expect(analysis.coachGame.at(-1).word).toBe('manta');
  });
});

describe('skill', () => {
  test("is 99 for the coach's word, 0 for one that tells nothing, and between for others", () => {
    const { advice, skill } = last('manta', ['canta']);
    expect(analyse('manta', [advice.word]).skill).toBe(99);
    expect(last('manta', ['fuego', 'libro']).skill).toBe(0);
    expect(skill).toBeGreaterThan(0);
    expect(skill).toBeLessThan(99);
  });

  test('does not depend on how the guess turned out', () => {
    expect(analyse('canta', ['canta']).skill).toBe(analyse('manta', ['canta']).skill);
  });

  test('with two words left, is halved for telling them apart without trying either', () => {
    const two = { everyday: ['canta', 'manta'] };
    expect(analyse('manta', ['canta'], two).skill).toBe(99);
    expect(analyse('manta', ['mayos'], two).skill).toBe(50);
  });

  test('follows how well known the word is, and is never 0 for one that fits', () => {
    const skillOf = (fame) =>
      last('manta', ['canta'], { everyday: ['manta'], [fame]: ['canta'] }).skill;
    expect(['known', 'rare'].map(skillOf)).toEqual([66, 10]);
  });

  test('on the last try is the chance of winning, against the best chance', () => {
    const lists = { everyday: ['manta', 'santa'], known: ['canta'], rare: ['danta'] };
    const skillOf = (word) => last('manta', [word], lists, { tries: 1 }).skill;
    expect(['santa', 'canta', 'danta', 'cimas'].map(skillOf)).toEqual([99, 50, 4, 0]);
  });

  test('with two tries left prefers a sure win to a gamble', () => {
    const { advice, skill } = last('manta', ['canta'], {}, { tries: 2 });
    expect(advice).toMatchObject({ word: 'cimas', couldWin: false });
    expect(skill).toBeLessThan(70);
  });
});

describe('luck', () => {
  test('is high for a hit, low for the worst outcome, and 50 when chance had no part', () => {
    expect(analyse('canta', ['canta']).luck).toBe(89);
    expect(analyse('manta', ['canta']).luck).toBe(40);
    expect(analyse('manta', ['fuego']).luck).toBe(50);
    expect(last('manta', ['cimas', 'manta']).luck).toBe(50);
  });

  test('is 74 or 25 for an even chance', () => {
    const two = { everyday: ['canta', 'manta'] };
    expect(['manta', 'canta'].map((word) => last('manta', [word], two).luck)).toEqual([74, 25]);
  });
});

describe('what the player was told', () => {
  const lists = { topics: { manta: ['hogar'], yanta: ['hogar'], santa: ['personas'] } };
  const told = (hint, afterGuesses = 0) => ({ told: [{ ...hint, afterGuesses }] });
  const topic = told({ kind: 'topic', topic: 'hogar' });

  test('narrows the words from the turn when it was told, for the coach too', () => {
    const letter = told({ kind: 'letter', letter: 'm', position: 0 }, 1);
    const { guesses, coachGame } = analyse('manta', ['fuego', 'manta'], {}, letter);
    expect(guesses.map(({ before, after }) => [before.all, after.all])).toEqual([
      [5, 5],
      [1, 1],
    ]);
    expect(coachGame).toHaveLength(2);
  });

  test('a topic rules out the words of others, and gives those of none the benefit of the doubt', () => {
    expect(names(last('manta', ['yanta'], lists, topic).before)).toEqual(['manta', 'yanta']);
    const lastTry = (word) => last('manta', [word], lists, { ...topic, tries: 1 });
    expect(lastTry('santa')).toMatchObject({ skill: 0, reason: { kind: 'off-topic' } });
    expect(lastTry('canta')).toMatchObject({ skill: 99, reason: { kind: 'topic-unknown' } });
  });

  test('a topic holds for the secret, though the glossary has since moved it', () => {
    expect(names(last('santa', ['fuego'], lists, topic).before)).toContain('santa');
  });

  test('a definition leaves one word, and any other guess half its skill', () => {
    const defined = told({ kind: 'definition' });
    expect(last('manta', ['manta'], {}, defined)).toMatchObject({ skill: 99, luck: 50 });
    expect(last('manta', ['cimas'], {}, defined)).toMatchObject({
      skill: 50,
      before: { all: 1 },
      advice: { word: 'manta' },
    });
  });
});

describe("the coach's word", () => {
  const opening = (lists) => last('manta', ['fuego'], lists).advice.word;

  test('is a common one, though a rare one would do better', () => {
    expect(opening({ common: ['comes'] })).toBe('comes');
    expect(opening({ common: [], rare: ['comes'] })).toMatch(/anta$/);
  });

  test('is not offensive even when the secret is', () => {
    const { guesses, coachGame } = analyse('pinta', ['niños', 'pinta'], { offensive: ['pinta'] });
    expect(guesses[1]).toMatchObject({ before: { all: 1, words: [] }, skill: 99, advice: null });
    expect(coachGame.map(({ word }) => word)).not.toContain('pinta');
  });

  test('keeps the greens in hard mode only', () => {
    const second = (hard) => last('manta', ['pinta', 'manta'], {}, { hard }).advice.word;
    expect(second(false)).not.toMatch(/nta$/);
    expect(second(true)).toMatch(/nta$/);
  });
});

describe('words outside the lists', () => {
  test('an inflected secret is counted among all the accepted words', () => {
    const { guesses, coachGame } = analyse('niños', ['fuego', 'niños'], {}, { anyForm: true });
    expect(guesses[0].before.all).toBe(smallLists().accepted().length);
    expect(coachGame.at(-1).word).toBe('niños');
  });

  test('a secret that is no longer listed counts as one more word', () => {
    const { guesses, coachGame } = analyse('señal', ['fuego', 'señal']);
    expect(guesses[0].before.all).toBe(smallLists().forms.length + 1);
    expect(names(guesses[1].after)).toEqual(['señal']);
    expect(coachGame.at(-1).word).toBe('señal');
  });

  test('a guess that is no longer accepted is graded like any other', () => {
    expect(last('manta', ['comes'])).toMatchObject({ before: { all: 5 }, after: { all: 1 } });
  });
});
