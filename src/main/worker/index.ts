import { createBirpc } from 'birpc';
import { parentPort, workerData } from 'node:worker_threads';
import { descriptionOf } from '../../core/any-game/games';
import { Dictionaries } from '../dictionaries/dictionaries';
import { noticeOf } from '../requests/notices';
import type { WorkerCalls } from './background';

const lexicon = new Dictionaries(workerData as string);
const tasksByGame = new Map<string, object>();

const calls: WorkerCalls = {
  run(game, task, details) {
    try {
      const tasks = tasksByGame.get(game) ?? descriptionOf({ game }).tasks(lexicon);
      tasksByGame.set(game, tasks);
      const call = Reflect.get(tasks, task) as (...details: unknown[]) => unknown;
      return { value: call.apply(tasks, details) };
    } catch (error) {
      return { notice: noticeOf(error) };
    }
  },
};

createBirpc(calls, {
  post: (message) => parentPort?.postMessage(message),
  on: (listener) => parentPort?.on('message', listener),
});
