import type { WordLength } from '../../core/words/lexicon';
import { readText, FOLDED } from './read-list';

/** The accepted guesses of one length, as sorted lines in one string: far smaller than a Set. */
export class BoardWords {
  private readonly lines: string;
  private readonly count: number;

  constructor(
    folder: string,
    private readonly length: WordLength,
  ) {
    this.lines = readText(folder, `words-${length}.txt`, `${FOLDED}{${length}}`);
    this.count = (this.lines.length + 1) / (length + 1);
    // The build sorts them. Splitting a list that is in order would only leave megabytes of rubbish.
    if (!this.isSorted()) this.lines = this.all().sort().join('\n');
  }

  has(word: string): boolean {
    let [low, high] = [0, this.count];
    while (high - low > 1) {
      const middle = (low + high) >> 1;
      if (this.at(middle) <= word) low = middle;
      else high = middle;
    }
    return this.at(low) === word;
  }

  all(): string[] {
    return Array.from({ length: this.count }, (_, place) => this.at(place));
  }

  private isSorted(): boolean {
    for (let place = 1; place < this.count; place++) {
      if (this.at(place - 1) > this.at(place)) return false;
    }
    return true;
  }

  private at(place: number): string {
    const start = place * (this.length + 1);
    return this.lines.slice(start, start + this.length);
  }
}
