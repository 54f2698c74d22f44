import { describe, expect, test } from 'vitest';
import { playCasually } from '../../../scripts/bench/solver-games';
import { coachStrength } from '../../../scripts/bench/solver-strength';
import { readCoachLists } from '../../../scripts/dictionaries/coach-lists';
import { Coach } from '../../../src/core/solver/coach';
import { readBook } from '../../../src/core/solver/opening-book';
import { FAME } from '../../../src/core/words/coach-lists';
import { hardModeBreaches, knowledgeOf } from '../../../src/core/tiles/knowledge';
import { fitsRows, scoreRows } from '../../../src/core/tiles/scoring';
import { pick, seededRandom } from '../../../src/core/values/random';
import { lexicon } from '../../support/context';

describe.each([5, 6, 7])('with the real lists of %i letters', (length) => {
  const lists = readCoachLists(length);
  const coach = new Coach(lists, lexicon.openings());
  const random = seededRandom(length);
  const forms = lists.forms.map(({ word }) => word);
  const everyday = forms.filter((_, index) => lists.forms[index].fame === FAME.everyday);
  const games = [...Array(10).fill(lists.secrets), forms, forms].map((pool) =>
    playCasually(lists, pick(pool, random), random),
  );
  /** Every position of those games, with the rows played so far. */
  const positions = games.flatMap((game) =>
    game.guesses.map((word, turn) => {
      const earlier = game.guesses.slice(0, turn);
      const reportOn = (guess, changes = {}) =>
        coach.analyse({ ...game, guesses: [...earlier, guess], ...changes }).guesses[turn];
      // Repeating a guess spends tries and tells nothing.
      const stalled = [...earlier, ...Array(5 - turn).fill(earlier.at(-1))];
      const lastTry = (guess) =>
        coach.analyse({ ...game, guesses: [...stalled, guess] }).guesses[5];
      const rows = scoreRows(game.secret, earlier);
      return { word, turn, rows, reportOn, lastTry, secret: game.secret };
    }),
  );
  const late = positions.filter(({ turn }) => turn > 1);

  test.each([
    [5, false],
    [6, true],
  ])('the coach finds every secret in %i tries (hard mode: %s)', (tries, hard) => {
    const strength = coachStrength(lists, readBook(lexicon.openings(), lists), hard);
    expect(strength.worstTries).toBeLessThanOrEqual(tries);
  });

  test('every secret is an everyday dictionary form, and not the only kind', () => {
    const isEveryday = new Set(everyday);
    expect(lists.secrets.filter((word) => !isEveryday.has(word))).toEqual([]);
    expect(everyday.length).toBeGreaterThan(lists.secrets.length);
  });

  test('reports count the dictionary forms that the rules of the game leave', () => {
    for (const game of [
      ...games,
      playCasually(
        lists,
        lists.common().find((word) => !forms.includes(word)),
        random,
      ),
    ]) {
      const { guesses, skill } = coach.analyse(game);
      expect(coach.skill(game)).toBe(skill);
      let possible = game.anyForm ? lists.accepted() : forms;
      for (const report of guesses) {
        expect(report.before.all).toBe(possible.length);
        possible = possible.filter((word) => fitsRows(word, [report]));
        expect(report.after.all).toBe(possible.length);
        expect(report.after.words?.length ?? null).toBe(
          possible.length > 50 ? null : possible.length,
        );
        expect(Math.min(report.skill, report.luck)).toBeGreaterThanOrEqual(0);
        expect(Math.max(report.skill, report.luck)).toBeLessThanOrEqual(99);
      }
    }
  });

  test('the advised word gets 99, and people know it unless no such word fits', () => {
    const familiar = new Set([...everyday, ...lists.common()]);
    for (const { word, reportOn } of positions) {
      const { advice, before } = reportOn(word);
      expect(reportOn(advice.word).skill).toBe(99);
      expect(familiar.has(advice.word) || before.everyday === 0).toBe(true);
      expect(lexicon.isOffensive(advice.word)).toBe(false);
    }
  });

  test('a well-known word that fits never gets 0, even on the last try', () => {
    const skills = positions.flatMap(({ rows, turn, reportOn, lastTry }) => {
      const fitting = everyday.filter((word) => fitsRows(word, rows));
      if (fitting.length === 0) return [];
      const word = pick(fitting, random);
      return [reportOn(word).skill, ...(turn > 1 ? [lastTry(word).skill] : [])];
    });
    expect(skills.length).toBeGreaterThan(40);
    expect(Math.min(...skills)).toBeGreaterThan(0);
  });

  test('a last try that cannot win gets 0', () => {
    expect(late.length).toBeGreaterThan(5);
    for (const { rows, lastTry } of late) {
      const word = pick(
        everyday.filter((other) => !fitsRows(other, rows)),
        random,
      );
      expect(lastTry(word)).toMatchObject({ skill: 0, isLastTry: true });
    }
  });

  test('skill and advice never depend on the secret, listed or not', () => {
    const pairs = positions.flatMap(({ word, rows, reportOn, secret }) => {
      const twins = forms.filter((other) => other !== secret && fitsRows(other, rows));
      const graded = ({ skill, advice, reason, before }) => ({ skill, advice, reason, before });
      if (twins.length === 0) return [];
      return [[graded(reportOn(word)), graded(reportOn(word, { secret: pick(twins, random) }))]];
    });
    expect(pairs.length).toBeGreaterThan(20);
    for (const [one, other] of pairs) expect(other).toEqual(one);
  });

  test('the coach obeys hard mode, and its own game gets 99', () => {
    for (const game of games) {
      const { guesses, coachGame } = coach.analyse({ ...game, hard: true });
      const breaches = (rows, turn, word) =>
        hardModeBreaches(knowledgeOf(rows.slice(0, turn)), word);
      expect(guesses.flatMap((row, turn) => breaches(guesses, turn, row.advice.word))).toEqual([]);
      expect(coachGame.flatMap((row, turn) => breaches(coachGame, turn, row.word))).toEqual([]);
      const own = { ...game, hard: true, guesses: coachGame.map(({ word }) => word) };
      expect(coach.skill(own)).toBe(99);
    }
  });
});
