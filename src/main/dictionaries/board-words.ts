import type { WordLength } from '../../core/words/lexicon';
import { readList, FOLDED } from './read-list';

/** The accepted guesses of one length, sorted end to end in a string: far smaller than a Set. */
export class BoardWords {
  private readonly letters: string;
  private readonly count: number;

  constructor(
    folder: string,
    private readonly length: WordLength,
  ) {
    const words = readList(folder, `words-${length}.txt`, `${FOLDED}{${length}}`);
    this.letters = words.sort().join('');
    this.count = words.length;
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

  private at(place: number): string {
    return this.letters.slice(place * this.length, (place + 1) * this.length);
  }
}
