import { NoticeError, type Notice } from '../../core/storage/notice';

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
    if (this.told.has(key)) return;
    this.told.add(key);
    this.pending.push(notice);
    this.onNews();
  };

  collect(): Notice[] {
    return this.pending.splice(0);
  }
}
