import { createBirpc } from 'birpc';
import { parentPort, workerData } from 'node:worker_threads';
import type { Lexicon } from '../../core/words/lexicon';
import { Dictionaries } from '../dictionaries/dictionaries';
import { noticeOf } from '../requests/notices';
import type { WorkerCalls } from './background';

/** Found by their place, so that neither main nor this thread loads more than it runs. */
const TASK_FILES = import.meta.glob<(lexicon: Lexicon) => object>('../../core/games/*/tasks.ts', {
  import: 'tasks',
});

const lexicon = new Dictionaries(workerData as string);
const tasksByGame = new Map<string, object>();

async function tasksOf(game: string): Promise<object> {
  const make = await TASK_FILES[`../../core/games/${game}/tasks.ts`]?.();
  if (!make) throw new RangeError(`${game} has no tasks.ts`);
  const tasks = tasksByGame.get(game) ?? make(lexicon);
  tasksByGame.set(game, tasks);
  return tasks;
}

const calls: WorkerCalls = {
  async run(game, task, details) {
    try {
      const tasks = await tasksOf(game);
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
