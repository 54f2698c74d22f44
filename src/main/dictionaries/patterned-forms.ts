import { changed } from '../../core/words/changes';
import { HEADWORD, readList } from './read-list';

/** A file whose lines are some changes, a tab, and the words that all of them apply to. */
export class PatternedForms {
  private readonly changes = new Map<string, string>();

  constructor(folder: string, file: string) {
    for (const line of readList(folder, file, `[^\\t\\n]+\\t${HEADWORD}`)) {
      const [changes = '', words = ''] = line.split('\t');
      for (const word of words.split(' ')) this.changes.set(word, changes);
    }
  }

  of(word: string): string[] {
    return (this.changes.get(word)?.split(' ') ?? []).map((change) => changed(word, change));
  }
}
