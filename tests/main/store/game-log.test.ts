import { expect, test } from 'vitest';
import { fold } from '../../../src/core/words/letters';
import { scratchFolder } from '../../support/folders';
import { openService, randomGame } from '../../support/play-service';

test('the finished games are put in order again only when one more ends', async () => {
  const { games, start } = await openService(scratchFolder());
  const first = await start(randomGame());
  await first.guess(fold(first.secret));
  const { finished } = games;

  const second = await start(randomGame());
  await second.guess('gatos');
  expect(games.unfinished.map(({ record }) => record.moves.length)).toEqual([1]);
  expect(games.finished).toBe(finished);

  await second.guess(fold(second.secret));
  expect(games.finished.map(({ record }) => record.id)).toEqual([first.id, second.id]);
  expect(games.unfinished).toEqual([]);
});
