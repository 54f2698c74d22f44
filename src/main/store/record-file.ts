import { writeFileSync } from 'atomically';
import {
  appendFileSync,
  closeSync,
  constants,
  copyFileSync,
  existsSync,
  fsyncSync,
  mkdirSync,
  openSync,
  readFileSync,
  rmSync,
} from 'node:fs';
import { basename, dirname } from 'node:path';
import { setImmediate as breathe } from 'node:timers/promises';
import * as v from 'valibot';
import type { Notice, WriteFailure } from '../../core/storage/notice';
import { parseJson } from '../files/json';

export const FORMAT_VERSION = 1;

/** Lines read between two turns of the event loop, so that a long history never holds up input. */
const LINES_AT_A_TIME = 250;

/** On Windows a virus scanner may hold a file for a moment. Elsewhere a refusal is final. */
const RETRY_MS = process.platform === 'win32' ? 500 : 0;

const HeaderSchema = v.object({
  format: v.string(),
  version: v.number(),
  /** How many lines were written with it. It gives away a file cut between two lines. */
  records: v.optional(v.number(), 0),
});

export type Report = (notice: Notice) => void;

const codeOf = (error: unknown) => (error as NodeJS.ErrnoException).code ?? '';

function writeFailureOf(error: unknown): WriteFailure {
  if (['ENOSPC', 'EDQUOT', 'EFBIG'].includes(codeOf(error))) return 'full';
  return ['EROFS', 'EACCES', 'EPERM'].includes(codeOf(error)) ? 'read-only' : 'other';
}

const asLines = (records: readonly unknown[]) =>
  records.map((record) => `${JSON.stringify(record)}\n`).join('');

/**
 * A JSON Lines file under a versioned header. Damage costs only the lines that it touches.
 * Writes never throw: they report their failure and return false.
 */
export class RecordFile {
  /** Set when writing could destroy what this version could not read or copy. */
  private isOffLimits = false;
  /** An append cut short leaves half a line, which the next must not run into. */
  private mayEndMidLine = false;

  constructor(
    private readonly path: string,
    private readonly format: string,
    private readonly report: Report,
  ) {}

  /**
   * Hands each record to `take`, which says whether it made sense. Returns true for a damaged
   * file, once a copy is set aside: the caller then writes back what it recovered.
   */
  async read(take: (record: unknown) => boolean): Promise<boolean> {
    const text = this.readText();
    if (text === null) return false;
    this.mayEndMidLine = !text.endsWith('\n');
    const lines = text
      .split('\n')
      .map((line) => line.trim())
      .filter(Boolean);
    const header = v.safeParse(HeaderSchema, parseJson(lines[0] ?? ''));
    if (header.success && header.output.version > FORMAT_VERSION) {
      this.leaveAlone('file-newer');
      return false;
    }

    const records = header.success ? lines.slice(1) : lines;
    let recovered = 0;
    for (const [index, line] of records.entries()) {
      if (take(parseJson(line))) recovered++;
      if (index % LINES_AT_A_TIME === LINES_AT_A_TIME - 1) await breathe();
    }
    if (header.success && recovered >= Math.max(records.length, header.output.records))
      return false;

    const setAsideAs = this.setAside();
    this.isOffLimits = setAsideAs === null;
    this.report({ kind: 'file-damaged', file: basename(this.path), setAsideAs, recovered });
    return true;
  }

  replace(records: readonly unknown[]): boolean {
    const header = { format: this.format, version: FORMAT_VERSION, records: records.length };
    return this.attempt(() => {
      // Left to the library, a refusal here would surface later as a missing file.
      mkdirSync(dirname(this.path), { recursive: true });
      writeFileSync(this.path, asLines([header, ...records]), { timeout: RETRY_MS });
      this.mayEndMidLine = false;
    });
  }

  append(records: readonly unknown[]): boolean {
    if (!existsSync(this.path)) return this.replace(records);
    return this.attempt(() => {
      const file = openSync(this.path, 'a');
      const text = (this.mayEndMidLine ? '\n' : '') + asLines(records);
      this.mayEndMidLine = true;
      try {
        appendFileSync(file, text);
        fsyncSync(file);
      } finally {
        closeSync(file);
      }
      this.mayEndMidLine = false;
    });
  }

  remove(): boolean {
    return this.attempt(() => rmSync(this.path, { force: true }));
  }

  /** Synchronous, so that the small files are in before Electron is ready and never delay the window. */
  private readText(): string | null {
    try {
      return readFileSync(this.path, 'utf8');
    } catch (error) {
      if (!['ENOENT', 'ENOTDIR'].includes(codeOf(error))) this.leaveAlone('file-unreadable');
      return null;
    }
  }

  private leaveAlone(kind: 'file-newer' | 'file-unreadable'): void {
    this.isOffLimits = true;
    this.report({ kind, file: basename(this.path) });
  }

  private setAside(): string | null {
    for (let number = 1; ; number++) {
      const copy = `${this.path}.damaged-${number}`;
      try {
        copyFileSync(this.path, copy, constants.COPYFILE_EXCL);
        return basename(copy);
      } catch (error) {
        if (codeOf(error) !== 'EEXIST') return null;
      }
    }
  }

  private attempt(write: () => void): boolean {
    if (this.isOffLimits) return false;
    try {
      write();
      return true;
    } catch (error) {
      this.report({ kind: 'cannot-save', cause: writeFailureOf(error) });
      return false;
    }
  }
}
