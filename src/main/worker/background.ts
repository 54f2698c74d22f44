import { createBirpc, type BirpcReturn } from 'birpc';
import { Worker } from 'node:worker_threads';
import { NoticeError, type Notice } from '../../core/storage/notice';

/** Longer than any turn usually takes; after it the worker's memory is given back. */
const IDLE_MS = 180_000;

export interface WorkerCalls {
  run(
    game: string,
    task: string,
    details: unknown[],
  ): Promise<{ value: unknown } | { notice: Notice }>;
}

/** Runs the games' tasks in a thread that starts on first use, and again if it dies. */
export class BackgroundWorker {
  private running: { thread: Worker; calls: BirpcReturn<WorkerCalls, object> } | null = null;
  private waiting = 0;
  private idleTimer: NodeJS.Timeout | undefined;

  constructor(
    private readonly script: string,
    private readonly dictionariesFolder: string,
  ) {}

  /** A game's tasks, by whatever names it gave them. */
  tasksOf(game: string): object {
    const get =
      (_: object, task: string) =>
      (...details: unknown[]) =>
        this.run(game, task, details);
    return new Proxy({}, { get });
  }

  async stop(): Promise<void> {
    await this.running?.thread.terminate();
  }

  private async run(game: string, task: string, details: unknown[]): Promise<unknown> {
    clearTimeout(this.idleTimer);
    this.waiting++;
    try {
      // Tasks change nothing, so one that died with its thread can simply run again.
      const ask = () => this.start().run(game, task, details);
      const answer = await ask().catch(ask);
      if ('notice' in answer) throw new NoticeError(answer.notice);
      return answer.value;
    } finally {
      if (--this.waiting === 0) {
        this.running?.thread.unref();
        this.idleTimer = setTimeout(() => void this.stop(), IDLE_MS).unref();
      }
    }
  }

  private start(): BirpcReturn<WorkerCalls, object> {
    if (!this.running) {
      const thread = new Worker(this.script, {
        workerData: this.dictionariesFolder,
        // Left to grow, the space for new objects outweighs the lists.
        resourceLimits: { maxYoungGenerationSizeMb: 2 },
      });
      const calls = createBirpc<WorkerCalls, object>(
        {},
        {
          post: (message) => thread.postMessage(message),
          on: (listener) => thread.on('message', listener),
        },
      );
      thread.on('error', (error) => console.error(error));
      thread.on('exit', () => {
        this.running = null;
        calls.$close();
      });
      this.running = { thread, calls };
    }
    this.running.thread.ref();
    return this.running.calls;
  }
}
