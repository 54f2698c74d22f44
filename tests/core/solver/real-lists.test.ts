import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { playCasually } from '../../../scripts/bench/solver-games';
import { readCoachLists } from '../../../scripts/dictionaries/coach-lists';
import { fromRoot } from '../../../scripts/paths';
import { hardModeBreaches, knowledgeOf } from '../../../src/core/tiles/knowledge';
import { fitsRows } from '../../../src/core/tiles/scoring';
import { pick, seededRandom } from '../../../src/core/values/random';
import { Adviser } from '../../../src/core/solver/adviser';
import { Coach } from '../../../src/core/solver/coach';
import { readBook } from '../../../src/core/solver/opening-book';
import { startingPosition } from '../../../src/core/solver/position';
import { strengthOf } from '../../../src/core/solver/self-play';
import { Vocabulary } from '../../../src/core/solver/vocabulary';

const book = JSON.parse(readFileSync(fromRoot('dictionaries/openings.json'), 'utf8'));

describe.each([5, 6, 7])('with the real lists of %i letters', (length) => {
  const lists = readCoachLists(length);
  const coach = new Coach(lists, book);
  const random = seededRandom(length);
  const games = [...Array(6).fill(lists.secrets), lists.accepted].map((pool) =>
    playCasually(lists, pick(pool, random), random),
  );

  test.each([
    [5, false],
    [6, true],
  ])('the coach finds every secret in %i tries (hard mode: %s)', (tries, hard) => {
    const vocabulary = new Vocabulary(lists);
    const { table, secrets, playable } = vocabulary;
    const adviser = new Adviser(vocabulary, readBook(book, lists));
    const strength = strengthOf(table, startingPosition(secrets, playable, hard), (position) =>
      table.words.indexOf(adviser.advise(position)),
    );
    expect(strength.worstTries).toBeLessThanOrEqual(tries);
  });

  test('reports agree with the rules of the game', () => {
    for (const game of games) {
      const { pool, guesses, skill } = coach.analyse(game);
      expect(coach.skill(game)).toBe(skill);
      let possible = lists[pool];
      for (const report of guesses) {
        expect(report.before).toBe(possible.length);
        possible = possible.filter((word) => fitsRows(word, [report]));
        expect(report.after).toBe(possible.length);
        expect(lists.offensive).not.toContain(report.coachWord);
        expect(Math.min(report.skill, report.luck)).toBeGreaterThanOrEqual(0);
        expect(Math.max(report.skill, report.luck)).toBeLessThanOrEqual(99);
      }
    }
  });

  test('the coach obeys hard mode, in its advice and in its own game', () => {
    for (const game of games) {
      const { guesses, coachGame } = coach.analyse({ ...game, hard: true });
      const breaches = (rows, turn, word) =>
        hardModeBreaches(knowledgeOf(rows.slice(0, turn)), word);
      expect(guesses.flatMap((row, turn) => breaches(guesses, turn, row.coachWord))).toEqual([]);
      expect(coachGame.flatMap((row, turn) => breaches(coachGame, turn, row.word))).toEqual([]);
    }
  });

  test('the same colours lead the coach to the same word, whether or not the secret is listed', () => {
    const wordsPlayed = (secret) => coach.analyse({ secret, guesses: [], hard: false }).coachGame;
    const unlisted = lists.accepted.filter((word) => !lists.secrets.includes(word));
    for (const pool of [lists.secrets, unlisted]) {
      const pairs = games.flatMap(({ secret }) => {
        const [first, second] = wordsPlayed(secret);
        const twin = pool.find((word) => word !== secret && fitsRows(word, [first]));
        return twin ? [[wordsPlayed(twin)[1].word, second.word]] : [];
      });
      expect(pairs.length).toBeGreaterThanOrEqual(3);
      expect(pairs.filter(([one, other]) => one !== other)).toEqual([]);
    }
  });
});
