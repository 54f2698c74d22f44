import type { Lookup } from '../../core/words/definition';
import type { PageCache } from './page-cache';
import { parseExtract } from './parse-extract';
import type { Wikcionario } from './wikcionario';

export class Definitions {
  constructor(
    private readonly wikcionario: Wikcionario,
    private readonly cache: PageCache,
  ) {}

  async lookUp(word: string): Promise<Lookup> {
    const cached = await this.cache.get(word);
    const result = cached ? { page: cached } : await this.wikcionario.fetchPage(word);
    if ('failure' in result) return result;
    const sections = parseExtract(result.page.extract);
    if (sections.length === 0) return { failure: { reason: 'missing' } };
    if (!cached) await this.cache.put(word, result.page);
    return { article: { title: result.page.title, sections } };
  }
}
