import type { Lookup, Spelling } from '../../core/words/definition';
import { fold } from '../../core/words/letters';
import type { Dictionaries } from '../dictionaries/dictionaries';
import type { PageCache } from './page-cache';
import { parseExtract } from './parse-extract';
import type { Wikcionario } from './wikcionario';

export class Definitions {
  constructor(
    private readonly dictionaries: Dictionaries,
    private readonly wikcionario: Wikcionario,
    private readonly cache: PageCache,
  ) {}

  /** Works offline. The word comes first when it is itself one of the spellings. */
  spellings(word: string): Spelling[] {
    const known = this.dictionaries.spellings(fold(word));
    const isSpelled = word !== fold(word) || known.includes(word);
    return [...new Set(isSpelled ? [word, ...known] : known)].map((spelling) => ({
      word: spelling,
      entries: [...new Set([spelling, ...this.dictionaries.dictionaryForms(spelling)])].flatMap(
        (form) => {
          const entry = this.dictionaries.entry(fold(form));
          return entry?.word === form ? [entry] : [];
        },
      ),
    }));
  }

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
