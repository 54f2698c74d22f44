import { parentPort, workerData } from 'node:worker_threads';
import { Dictionaries } from '../dictionaries/dictionaries';
import { runJob, type ReadingJob } from './reading-job';

const { job, dictionaries } = workerData as { job: ReadingJob; dictionaries: string };

void runJob(job, new Dictionaries(dictionaries)).then((read) => parentPort?.postMessage(read));
