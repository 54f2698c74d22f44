import { isUtf8 } from 'node:buffer';
import { constants, copyFile, open, readFile, stat, truncate, writeFile } from 'node:fs/promises';
import { basename } from 'node:path';
import * as v from 'valibot';
import { codeOf, nullIfMissing } from '../files/failures';
import { parseJson } from '../files/json';
import { replaceFile } from '../files/replace-file';
import { jsonLines } from '../files/slices';

export const FORMAT_VERSION = 3;

/** Stands for a byte that is not UTF-8. JSON allows it nowhere, so its line counts as damaged. */
export const BAD_BYTE = '\0';

/** The header is padded to this, so that an append can raise its count in place. */
const HEADER_WIDTH = 96;

/** What `tail` reads: about a hundred games. */
const TAIL_BYTES = 32_768;

const textOf = (bytes: Buffer) =>
  isUtf8(bytes) ? bytes.toString() : bytes.toString().replaceAll('\ufffd', BAD_BYTE);

const HeaderSchema = v.object({
  format: v.string(),
  version: v.number(),
  records: v.optional(v.number(), 0),
});

export interface FileContent {
  /** Null when the header is lost. */
  version: number | null;
  lines: string[];
  /** Whether it has fewer lines than its header counts. */
  isCut: boolean;
}

/** A JSON Lines file under a header with its format, version and number of lines. */
export class RecordFile {
  readonly name: string;
  /** What the file looked like when last read or written; null for no file. */
  private fingerprint: string | null | undefined;
  private size = 0;
  /** Null unless the file is laid out just as `replace` leaves it. */
  private appendableLines: number | null = null;

  constructor(
    readonly path: string,
    private readonly kind: string,
  ) {
    this.name = basename(path);
  }

  get lineCount(): number | null {
    return this.appendableLines;
  }

  /** Whether something else has written or deleted it, or it has never been read. */
  async hasChanged(): Promise<boolean> {
    return (await this.look()) !== this.fingerprint;
  }

  /** Null when there is no such file. */
  async read(): Promise<FileContent | null> {
    const fingerprint = await this.look();
    const bytes = await readFile(this.path).catch(nullIfMissing);
    this.fingerprint = fingerprint;
    this.appendableLines = null;
    if (!bytes) return null;

    const text = textOf(bytes);
    const lines = text
      .split('\n')
      .map((line) => line.trim())
      .filter(Boolean);
    const header = v.safeParse(HeaderSchema, parseJson(lines[0] ?? ''));
    if (!header.success) return { version: null, lines, isCut: true };
    lines.shift();
    const { version, records } = header.output;
    const isWhole = text.endsWith('\n');
    if (isWhole && text.startsWith(this.header(records))) this.appendableLines = lines.length;
    this.size = bytes.length;
    // Half a line past the count is an append that a kill stopped, and that nobody was shown.
    const isTorn = !isWhole && lines.length > records && !parseJson(lines.at(-1) ?? '');
    if (isTorn && text.startsWith(this.header(records, version))) lines.pop();
    return { version, lines, isCut: lines.length < records };
  }

  /** The last lines of a long file in today's format. None for any other. */
  async tail(): Promise<string[]> {
    const size = parseInt((await this.look()) ?? '0');
    if (size <= TAIL_BYTES) return [];
    const [head, tail] = [Buffer.alloc(HEADER_WIDTH), Buffer.alloc(TAIL_BYTES)];
    const file = await open(this.path);
    await Promise.all([
      file.read({ buffer: head, position: 0 }),
      file.read({ buffer: tail, position: size - TAIL_BYTES }),
    ]).finally(() => file.close());
    const header = v.safeParse(HeaderSchema, parseJson(head.toString()));
    if (!header.success || header.output.version !== FORMAT_VERSION) return [];
    return textOf(tail.subarray(tail.indexOf('\n') + 1)).split('\n');
  }

  async replace(records: readonly unknown[]): Promise<void> {
    const header = this.header(records.length);
    await replaceFile(
      this.path,
      (function* () {
        yield header;
        yield* jsonLines(records);
      })(),
    );
    this.appendableLines = records.length;
    await this.remember();
  }

  /** Only when `lineCount` is known. All of the records, or none. */
  async append(records: readonly unknown[]): Promise<void> {
    const lines = (this.appendableLines ?? 0) + records.length;
    const file = await open(this.path, 'a');
    try {
      await writeFile(file, jsonLines(records));
      await file.sync();
      await writeFile(this.path, this.header(lines), { flag: 'r+' });
      this.appendableLines = lines;
    } catch (error) {
      await truncate(this.path, this.size).catch(() => (this.appendableLines = null));
      throw error;
    } finally {
      await file.close();
      await this.remember();
    }
  }

  /** Copies it under a name that no earlier copy has, and returns that name. */
  async setAside(): Promise<string> {
    for (let number = 1; ; number++) {
      const copy = `${this.path}.damaged-${number}`;
      try {
        await copyFile(this.path, copy, constants.COPYFILE_EXCL);
        return basename(copy);
      } catch (error) {
        if (codeOf(error) !== 'EEXIST') throw error;
      }
    }
  }

  private header(records: number, version = FORMAT_VERSION): string {
    const header = { format: `adivina-la-palabra/${this.kind}`, version, records };
    return `${JSON.stringify(header).padEnd(HEADER_WIDTH)}\n`;
  }

  private async look(): Promise<string | null> {
    const stats = await stat(this.path).catch(nullIfMissing);
    return stats && `${stats.size} ${stats.ino} ${stats.mtimeMs}`;
  }

  private async remember(): Promise<void> {
    this.fingerprint = await this.look();
    this.size = parseInt(this.fingerprint ?? '0');
  }
}
