import { NoticeError, type Notice } from '../../core/storage/notice';
import { traceOf } from '../../core/storage/trace';

/** News every time: the disk can fill, be freed and fill again. */
const RECURRING: Notice['kind'][] = ['cannot-save', 'saved-again', 'unexpected'];

export function noticeOf(error: unknown): Notice {
  if (error instanceof NoticeError) return error.notice;
  console.error(error);
  return { kind: 'unexpected', trace: traceOf(error) };
}

/** Keeps notices until the window collects them, and tells each one once. */
export class Notices {
  private pending: Notice[] = [];
  private readonly told = new Set<string>();
  private readonly watchers: ((notice: Notice) => void)[] = [];

  constructor(private readonly onNews: () => void) {}

  readonly report = (notice: Notice): void => {
    const key = JSON.stringify(notice);
    if (this.told.has(key) && !RECURRING.includes(notice.kind)) return;
    this.told.add(key);
    this.pending.push(notice);
    this.note(notice);
    this.onNews();
  };

  /** For the watchers alone: the player knows already, or has no need to. */
  note(notice: Notice): void {
    for (const watcher of this.watchers) watcher(notice);
  }

  /** The watcher also gets those that are still to be collected. */
  watch(watcher: (notice: Notice) => void): void {
    this.watchers.push(watcher);
    this.pending.forEach(watcher);
  }

  /** A damaged list is reported, and leaves the rest of the app working. */
  orReport<Result>(task: () => Result): Result | null {
    try {
      return task();
    } catch (error) {
      this.report(noticeOf(error));
      return null;
    }
  }

  collect(): Notice[] {
    return this.pending.splice(0);
  }
}
