import { join } from 'node:path';
import { Worker } from 'node:worker_threads';
import type { Sheet } from '../../core/lists/reading/table-limits';
import type { ListRefusal } from '../../core/lists/word-list';
import { refuse, type Decision } from '../../core/values/decision';
import { codeOf } from '../files/failures';

export type Workbook = Decision<Sheet[], ListRefusal>;

const MEMORY_MB = 128;
const PATIENCE_MS = 15_000;

/** The sheets that hold anything. A thread reads them, because one far-off cell can exhaust memory. */
export async function readWorkbook(bytes: Uint8Array, appFolder: string): Promise<Workbook> {
  const thread = new Worker(join(appFolder, 'out', 'workbook', 'index.cjs'), {
    workerData: bytes,
    resourceLimits: { maxOldGenerationSizeMb: MEMORY_MB },
  });
  const timer = setTimeout(() => void thread.terminate(), PATIENCE_MS);
  const workbook = await new Promise<Workbook>((resolve) => {
    thread.on('message', resolve);
    thread.on('error', (error) => {
      if (codeOf(error) !== 'ERR_WORKER_OUT_OF_MEMORY')
        resolve(refuse({ reason: 'workbook-damaged' }));
    });
    thread.on('exit', () => resolve(refuse({ reason: 'workbook-too-large' })));
  });
  clearTimeout(timer);
  await thread.terminate();
  return workbook;
}
