import { join } from 'node:path';
import { Worker } from 'node:worker_threads';
import { refuse } from '../../core/values/decision';
import type { Reading, ReadingJob } from './reading-job';

const PATIENCE_MS = 30_000;

/** A thread reads what is long, so that the window goes on answering. It ends with its job. */
export async function readApart(job: ReadingJob, appFolder: string): Promise<Reading> {
  const thread = new Worker(join(appFolder, 'out', 'reader', 'index.cjs'), {
    workerData: { job, dictionaries: join(appFolder, 'dictionaries') },
  });
  const timer = setTimeout(() => void thread.terminate(), PATIENCE_MS);
  try {
    return await new Promise<Reading>((resolve, reject) => {
      thread.on('message', resolve);
      thread.on('error', reject);
      thread.on('exit', () => resolve(refuse({ reason: 'too-slow' })));
    });
  } finally {
    clearTimeout(timer);
    void thread.terminate();
  }
}
