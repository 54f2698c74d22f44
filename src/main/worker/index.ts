import { parentPort, workerData } from 'node:worker_threads';
import { noticeOf } from '../requests/notices';
import type { Answer, Question } from './messages';
import { createTasks, type WorkerPaths } from './tasks';

const tasks = createTasks(workerData as WorkerPaths);

function answer({ id, task, details }: Question): Answer {
  try {
    return { id, value: Reflect.apply(tasks[task], undefined, details) as unknown };
  } catch (error) {
    return { id, notice: noticeOf(error) };
  }
}

parentPort?.on('message', (question: Question) => parentPort?.postMessage(answer(question)));
