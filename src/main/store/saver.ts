import { setTimeout as pause } from 'node:timers/promises';
import type { Notice, WriteFailure } from '../../core/storage/notice';
import { mayPass, PATIENCE_MS, writeFailureOf } from '../files/failures';

const FIRST_RETRY_MS = 50;
const SLOWEST_RETRY_MS = 2000;

export type Report = (notice: Notice) => void;

export interface Savable {
  kind: { isLocal?: boolean };
  isSaved: boolean;
  /** Whether it knows of anything to write. */
  hasWork: boolean;
  /** True if something else had changed or deleted its file. */
  save(): Promise<boolean>;
}

/** Clears away a file whose records have been merged in. */
export type Cleanup = () => Promise<unknown>;

/** A file that this release must not write. The player has been told, and trying again is no use. */
export class LeftAlone extends Error {}

/** Gets every change onto the disk: what fails is tried again until it works. */
export class Saver {
  /** Each is done once everything is on disk, and tried again until it works. */
  readonly cleanups = new Set<Cleanup>();
  private readonly watched = new Set<Savable>();
  /** Why the last attempt left something undone. */
  lastFailure: WriteFailure | null = null;
  private running: Promise<unknown> = Promise.resolve();
  private retryTimer: NodeJS.Timeout | undefined;
  private trouble: { since: number; isReported: boolean } | null = null;

  constructor(readonly report: Report) {}

  watch(savable: Savable): void {
    this.watched.add(savable);
  }

  forget(savable: Savable): void {
    this.watched.delete(savable);
  }

  /** One attempt at every file. True when nothing of the players' is left unsaved. */
  flush(): Promise<boolean> {
    return this.alone(() => this.attempt([...this.watched]));
  }

  /** Like `flush`, but the files with nothing new are looked at only if another was tampered with. */
  saveChanges(): Promise<boolean> {
    return this.alone(() => {
      const isAll = this.lastFailure !== null || this.cleanups.size > 0;
      return this.attempt([...this.watched].filter(({ hasWork }) => isAll || hasWork));
    });
  }

  /** Runs a task while nothing is being written. */
  alone<Result>(task: () => Result | Promise<Result>): Promise<Result> {
    const result = this.running.then(task);
    this.running = result.catch(() => undefined);
    return result;
  }

  /** Like `flush`, but it waits out a failure that may pass. */
  async settle(): Promise<boolean> {
    while (!(await this.flush())) {
      if (!this.trouble || this.trouble.isReported) return false;
      await pause(FIRST_RETRY_MS);
    }
    return true;
  }

  private async attempt(savables: readonly Savable[]): Promise<boolean> {
    const cleanups = [...this.cleanups];
    const failures: { error: unknown; matters: boolean }[] = [];
    const tampered = await Promise.all(
      savables.map((savable) =>
        savable.save().catch((error: unknown) => {
          failures.push({ error, matters: !savable.isSaved && !savable.kind.isLocal });
        }),
      ),
    );
    if (tampered.includes(true) && savables.length < this.watched.size) {
      return this.attempt([...this.watched]);
    }
    const isSaved = failures.every(({ matters }) => !matters);
    for (const cleanup of isSaved ? cleanups : []) {
      await cleanup().then(
        () => this.cleanups.delete(cleanup),
        (error: unknown) => failures.push({ error, matters: false }),
      );
    }
    const mendable = failures.filter(({ error }) => !(error instanceof LeftAlone));
    this.lastFailure = mendable[0] ? writeFailureOf(mendable[0].error) : null;
    this.noteFailure(mendable.find(({ matters }) => matters)?.error);

    clearTimeout(this.retryTimer);
    if (mendable.length > 0) {
      const troubledMs = this.trouble ? performance.now() - this.trouble.since : Infinity;
      const waitMs = Math.min(FIRST_RETRY_MS + troubledMs, SLOWEST_RETRY_MS);
      this.retryTimer = setTimeout(() => void this.flush(), waitMs).unref();
    }
    return isSaved;
  }

  private noteFailure(error: unknown): void {
    if (!error) {
      if (this.trouble?.isReported) this.report({ kind: 'saved-again' });
      this.trouble = null;
      return;
    }
    this.trouble ??= { since: performance.now(), isReported: false };
    const isLasting = !mayPass(error) || performance.now() - this.trouble.since > PATIENCE_MS;
    if (this.trouble.isReported || !isLasting) return;
    this.trouble.isReported = true;
    this.report({ kind: 'cannot-save', cause: writeFailureOf(error) });
  }
}
