import { randomUUID } from 'node:crypto';
import { join } from 'node:path';
import { addDays } from '../../src/core/values/calendar';
import { replay, type Game } from '../../src/core/play/games';
import { fold } from '../../src/core/words/letters';
import { WORD_LENGTHS } from '../../src/core/words/lexicon';
import { pick, seededRandom } from '../../src/core/values/random';
import { Store } from '../../src/main/store/store';
import { readSecrets } from '../dictionaries/files';

/** Gives a profile so many games, each won at the fourth try. */
export function writeLongHistory(profile: string, count: number): void {
  const random = seededRandom(1);
  const lists = WORD_LENGTHS.map(readSecrets);
  const games = Array.from({ length: count }, (_, index): Game => {
    const list = pick(lists, random);
    const secret = pick(list, random);
    const others = list.filter((word) => word !== secret);
    const guesses = [pick(others, random), pick(others, random), pick(others, random), secret];
    const startedOn = addDays('2026-12-01', Math.floor(index / 20));
    return replay({
      id: randomUUID(),
      startedOn,
      playedAt: Date.parse(startedOn) + index,
      elapsedMs: 40_000 + Math.floor(random() * 100_000),
      setup: { game: 'adivina', mode: 'random', secret, limit: 180, hard: false },
      moves: guesses.map((word, turn) => ({ type: 'guess', word: fold(word), at: turn * 10_000 })),
    });
  });
  new Store(join(profile, 'data'), console.error).history.add(games);
}
