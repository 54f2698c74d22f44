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

  /** A list for each place in its line: empty for `-`, and of several for `0s/0es`. */
  of(word: string): string[][] {
    return (this.changes.get(word)?.split(' ') ?? []).map((place) =>
      place === '-' ? [] : place.split('/').map((change) => changed(word, change)),
    );
  }
}
