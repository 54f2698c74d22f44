import { randomUUID } from 'node:crypto';
import { addDays } from '../../src/core/values/calendar';
import type { Adivina } from '../../src/core/games/adivina/types';
import type { GameRecord } from '../../src/core/play/record';
import { usualPuzzle } from '../../src/core/tiles/puzzle';
import { fold } from '../../src/core/words/letters';
import { WORD_LENGTHS } from '../../src/core/words/lexicon';
import { pick, seededRandom } from '../../src/core/values/random';
import { HISTORY } from '../../src/main/store/kinds';
import { RecordFile } from '../../src/main/store/record-file';
import { readSecrets } from '../dictionaries/files';
import { playerFile } from './bench-player';

/** Gives a profile so many games, each won at the fourth try. */
export async function writeLongHistory(profile: string, count: number): Promise<void> {
  const random = seededRandom(1);
  const lists = WORD_LENGTHS.map(readSecrets);
  const games = Array.from({ length: count }, (_, index): GameRecord<Adivina> => {
    const list = pick(lists, random);
    const secret = pick(list, random);
    const others = list.filter((word) => word !== secret);
    const guesses = [pick(others, random), pick(others, random), pick(others, random), secret];
    const startedOn = addDays('2026-01-01', Math.floor(index / 60));
    return {
      id: randomUUID(),
      startedOn,
      stamp: Date.parse(startedOn) + index,
      elapsedMs: 40_000 + Math.floor(random() * 100_000),
      setup: { game: 'adivina', mode: 'random', ...usualPuzzle(secret), limit: 180, hard: false },
      moves: guesses.map((word, turn) => ({ type: 'guess', word: fold(word), at: turn * 10_000 })),
    };
  });
  await new RecordFile(playerFile(profile, HISTORY.name), HISTORY.name).replace(games);
}
