import { readdir, readFile, rm, stat, utimes } from 'node:fs/promises';
import { join } from 'node:path';
import * as v from 'valibot';
import { parseJson } from '../files/json';
import { replaceFile } from '../files/replace-file';
import { PageSchema, type Page } from './read-reply';

export const CACHE_BYTES = 5_000_000;
const DAY_MS = 86_400_000;
export const FOUND_MS = 30 * DAY_MS;
/** Short, because someone may write the page. */
export const MISSING_MS = DAY_MS;

const KeptSchema = v.object({ ...PageSchema.entries, fetchedAt: v.optional(v.number(), 0) });

/** Fetched pages on disk, the least recently read dropped first. A failure here only costs a fetch. */
export class PageCache {
  constructor(
    private readonly folder: string,
    private readonly now: () => Date,
    private readonly maxBytes = CACHE_BYTES,
  ) {}

  async get(word: string): Promise<{ page: Page; ageMs: number } | null> {
    const path = this.pathOf(word);
    const kept = v.safeParse(KeptSchema, parseJson(await readFile(path, 'utf8').catch(() => '')));
    if (!kept.success) return null;
    await utimes(path, new Date(), new Date()).catch(() => undefined);
    const { fetchedAt, ...page } = kept.output;
    // A page from the future was fetched under a wrong clock, and must expire too.
    return { page, ageMs: Math.abs(this.now().getTime() - fetchedAt) };
  }

  async put(word: string, page: Page): Promise<void> {
    try {
      const fetchedAt = this.now().getTime();
      await replaceFile(this.pathOf(word), JSON.stringify({ version: 1, ...page, fetchedAt }));
      await this.trim();
    } catch {
      // The entry is on screen all the same.
    }
  }

  /** Hex, because file systems disagree on tildes and Windows reserves names such as «con». */
  private pathOf(word: string): string {
    return join(this.folder, `${Buffer.from(word).toString('hex')}.json`);
  }

  private async trim(): Promise<void> {
    const paths = (await readdir(this.folder)).map((name) => join(this.folder, name));
    const files = await Promise.all(paths.map(async (path) => ({ path, stats: await stat(path) })));
    let total = 0;
    for (const { path, stats } of files.sort((a, b) => b.stats.mtimeMs - a.stats.mtimeMs)) {
      total += stats.size;
      if (total > this.maxBytes) await rm(path);
    }
  }
}
