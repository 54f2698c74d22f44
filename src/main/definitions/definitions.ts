import type { Lookup } from '../../core/words/definition';
import { FOUND_MS, MISSING_MS, type PageCache } from './page-cache';
import { parseExtract } from './parse-extract';
import type { Page } from './read-reply';
import type { Wikcionario } from './wikcionario';

function lookupOf({ title, extract }: Page): Lookup {
  const sections = parseExtract(extract);
  return sections.length > 0
    ? { article: { title, sections } }
    : { failure: { reason: 'missing' } };
}

export class Definitions {
  private readonly underWay = new Map<string, Promise<Lookup>>();

  constructor(
    private readonly wikcionario: Wikcionario,
    private readonly cache: PageCache,
  ) {}

  /** Asking again before the answer has come spends no second request. */
  lookUp(word: string): Promise<Lookup> {
    const lookup =
      this.underWay.get(word) ?? this.find(word).finally(() => this.underWay.delete(word));
    this.underWay.set(word, lookup);
    return lookup;
  }

  private async find(word: string): Promise<Lookup> {
    const cached = await this.cache.get(word);
    const known = cached && lookupOf(cached.page);
    if (known && cached.ageMs < ('article' in known ? FOUND_MS : MISSING_MS)) return known;

    const result = await this.wikcionario.fetchPage(word);
    if ('failure' in result && result.failure.reason !== 'missing') {
      // An old entry is better than none.
      return known && 'article' in known ? known : result;
    }
    const page = 'page' in result ? result.page : { title: word, extract: '' };
    await this.cache.put(word, page);
    return lookupOf(page);
  }
}
