import { readdir, readFile, rm, stat, utimes } from 'node:fs/promises';
import { join } from 'node:path';
import * as v from 'valibot';
import { parseJson } from '../files/json';
import { replaceFile } from '../files/replace-file';
import { PageSchema, type Page } from './read-reply';

export const CACHE_BYTES = 5_000_000;

/** Fetched pages on disk, the least recently read dropped first. A failure here only costs a fetch. */
export class PageCache {
  constructor(
    private readonly folder: string,
    private readonly maxBytes = CACHE_BYTES,
  ) {}

  async get(word: string): Promise<Page | null> {
    const path = this.pathOf(word);
    const page = parseJson(await readFile(path, 'utf8').catch(() => ''));
    if (!v.is(PageSchema, page)) return null;
    await utimes(path, new Date(), new Date()).catch(() => undefined);
    return page;
  }

  async put(word: string, page: Page): Promise<void> {
    try {
      await replaceFile(this.pathOf(word), JSON.stringify({ version: 1, ...page }));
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
