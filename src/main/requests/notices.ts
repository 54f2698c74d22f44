import { NoticeError, type Notice } from '../../core/storage/notice';

/** News every time: the disk can fill, be freed and fill again. */
const RECURRING: Notice['kind'][] = ['cannot-save', 'saved-again', 'unexpected'];

export function noticeOf(error: unknown): Notice {
  if (error instanceof NoticeError) return error.notice;
  console.error(error);
  return { kind: 'unexpected' };
}

/** Keeps notices until the window collects them, and tells each one once. */
export class Notices {
  private pending: Notice[] = [];
  private readonly told = new Set<string>();

  constructor(private readonly onNews: () => void) {}

  readonly report = (notice: Notice): void => {
    const key = JSON.stringify(notice);
    if (this.told.has(key) && !RECURRING.includes(notice.kind)) return;
    this.told.add(key);
    this.pending.push(notice);
    this.onNews();
  };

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
