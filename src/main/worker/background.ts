import { Worker } from 'node:worker_threads';
import { NoticeError } from '../../core/storage/notice';
import type { Answer, Question } from './messages';
import type { Tasks, WorkerPaths } from './tasks';

/** Longer than any turn usually takes; after it the worker's memory is given back. */
const IDLE_MS = 180_000;

export type Background = {
  [Task in keyof Tasks]: (...details: Parameters<Tasks[Task]>) => Promise<ReturnType<Tasks[Task]>>;
};

/** Runs the tasks in a thread that starts on first use, and again if it dies. */
export function backgroundWorker(script: string, paths: WorkerPaths): Background {
  const waiting = new Map<number, (answer: Answer) => void>();
  let worker: Worker | null = null;
  let idleTimer: NodeJS.Timeout | undefined;
  let lastId = 0;

  function retire(thread: Worker): void {
    if (worker !== thread) return;
    worker = null;
    void thread.terminate();
    for (const [id, settle] of waiting) settle({ id, notice: { kind: 'unexpected' } });
  }

  function launch(): Worker {
    const thread = new Worker(script, { workerData: paths });
    thread.on('message', (answer: Answer) => waiting.get(answer.id)?.(answer));
    thread.on('error', (error) => console.error(error));
    thread.on('exit', () => retire(thread));
    return thread;
  }

  const remote =
    <Task extends keyof Tasks>(task: Task) =>
    (...details: Parameters<Tasks[Task]>) =>
      new Promise<ReturnType<Tasks[Task]>>((resolve, reject) => {
        const thread = (worker ??= launch());
        const question: Question = { id: ++lastId, task, details };
        waiting.set(question.id, (answer) => {
          waiting.delete(question.id);
          if (waiting.size === 0) thread.unref();
          if ('notice' in answer) reject(new NoticeError(answer.notice));
          else resolve(answer.value as ReturnType<Tasks[Task]>);
        });
        clearTimeout(idleTimer);
        idleTimer = setTimeout(() => retire(thread), IDLE_MS).unref();
        thread.ref();
        thread.postMessage(question);
      });

  return {
    analyse: remote('analyse'),
    skill: remote('skill'),
    isWord: remote('isWord'),
    bestWord: remote('bestWord'),
    deal: remote('deal'),
    chooseWord: remote('chooseWord'),
  };
}
