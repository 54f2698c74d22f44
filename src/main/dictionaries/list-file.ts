import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { NoticeError } from '../../core/storage/notice';

/** A word list kept as one string: searching that is quick, and far smaller than a Set. */
export class ListFile {
  private readonly text: string;

  /** `linePattern` is the source of a regular expression that every line must match. */
  constructor(folder: string, file: string, linePattern: string) {
    let text: string;
    try {
      text = readFileSync(join(folder, file), 'utf8');
    } catch {
      throw new NoticeError({ kind: 'list-missing', file });
    }
    // trim() also drops a byte order mark.
    text = text.replaceAll('\r', '').trim();
    const fault = text.search(new RegExp(`^(?!(?:${linePattern})$)`, 'm'));
    if (fault >= 0) {
      const line = text === '' ? null : text.slice(0, fault).split('\n').length;
      throw new NoticeError({ kind: 'list-damaged', file, line });
    }
    this.text = `\n${text}\n`;
  }

  has(line: string): boolean {
    return this.text.includes(`\n${line}\n`);
  }

  lines(): string[] {
    return this.text.slice(1, -1).split('\n');
  }

  /** The lines that start with a match of `pattern`. */
  startingWith(pattern: string): string[] {
    return this.text.match(new RegExp(`(?<=\n)${pattern}.*`, 'g')) ?? [];
  }
}
