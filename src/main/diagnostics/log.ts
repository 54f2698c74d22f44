import { mkdirSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import type { Notice } from '../../core/storage/notice';

/** At this size the file becomes the one older file, so the log never passes twice as much. */
export const MAX_LOG_BYTES = 64_000;

/** The fields that only ever hold the app's own words. A file's name may be a person's. */
function lineOf(notice: Notice): string {
  const details = [
    'cause' in notice && notice.cause,
    'file' in notice && /^[a-z]+(?:-\w+)?\.\w+$/.test(notice.file) && notice.file,
    'trace' in notice && notice.trace,
  ];
  return [notice.kind, ...details.filter(Boolean)].join(' ');
}

/** What has gone wrong, with no secret or typed text. The library loads with the first line. */
export class Log {
  private readonly path: string;
  private logger: Promise<{ warn(line: string): void }> | undefined;

  constructor(folder: string) {
    this.path = join(folder, 'log.txt');
  }

  async write(notice: Notice): Promise<void> {
    const logger = await (this.logger ??= this.open());
    try {
      // The library makes the folder only once, and it is safe to delete at any time.
      mkdirSync(dirname(this.path), { recursive: true });
    } catch {
      return;
    }
    logger.warn(lineOf(notice));
  }

  async latest(count: number): Promise<string[]> {
    await this.logger;
    const read = (path: string) => readFile(path, 'utf8').catch(() => '');
    const texts = await Promise.all([this.path.replace(/txt$/, 'old.txt'), this.path].map(read));
    return texts.join('').split(/\r?\n/).filter(Boolean).slice(-count);
  }

  private async open() {
    // Its `/main` entry would open IPC channels that check no sender.
    const { default: library } = await import('electron-log/node.js');
    const logger = library.create({ logId: this.path });
    logger.transports.console.level = false;
    logger.transports.file.maxSize = MAX_LOG_BYTES;
    logger.transports.file.format = '{iso} {text}';
    logger.transports.file.resolvePathFn = () => this.path;
    return logger;
  }
}
