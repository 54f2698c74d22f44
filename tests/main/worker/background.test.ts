import { expect, onTestFinished, test } from 'vitest';
import { fromRoot } from '../../../scripts/paths';
import { BackgroundWorker } from '../../../src/main/worker/background';
import { bundle } from '../../support/bundle';
import { scout } from '../../support/context';
import { scratchFolder } from '../../support/folders';
import { openService } from '../../support/play-service';
import { cazaletrasSetup } from '../../support/records';

test('a task whose thread is killed under it is answered by the next one', async () => {
  const worker = new BackgroundWorker(
    await bundle('src/main/worker/index.ts'),
    fromRoot('dictionaries'),
  );
  onTestFinished(() => worker.stop());
  const game = {
    secret: 'perro',
    guesses: ['gatos', 'perro'],
    hard: false,
    tries: 6,
    told: [],
    anyForm: false,
  };
  const interrupted = worker.tasksOf('adivina').skill(game);
  await worker.stop();
  expect(await interrupted).toBeGreaterThan(0);
  await worker.stop();
  expect(await worker.tasksOf('adivina').skill(game)).toBe(await interrupted);
});

test("a computer's turn that fails is reported and played again", async () => {
  let failures = 1;
  const chooseWord = (...details) =>
    failures-- > 0 ? Promise.reject(new Error('gone')) : scout.chooseWord(...details);
  const errors = [];
  const { start, clock, pushed } = await openService(scratchFolder(), {
    worker: { tasksOf: () => ({ ...scout, chooseWord }) },
    onError: (error) => errors.push(error.message),
  });
  const players = [
    { name: 'Bit', level: 'easy' },
    { name: 'Ana', level: null },
  ];
  await start(cazaletrasSetup(players));
  await clock.advance(10_000);
  expect(errors).toEqual(['gone']);
  expect(pushed.at(-1).view.turns).toMatchObject([{ seat: 0, kind: 'word' }]);
});
