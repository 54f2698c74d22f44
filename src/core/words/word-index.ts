import { packWords, readWords, type ListedWord } from './packed-words';
import { patternOf, readingOf, type Reading, type ReadingPattern } from './reading';

export interface IndexedWord extends ListedWord {
  /** The most used first. */
  readings: Reading[];
}

/** A search starts at the last signpost before its word, and reads this many words at most. */
const SIGNPOST_EVERY = 128;

/** A page of entries asks about the same few hundred words again and again. */
const MOST_REMEMBERED = 4000;

export interface IndexHeader {
  /** Every so many words, the word and where it starts in the packed words. */
  signposts: [word: string, offset: number][];
  /** Each the JSON of a word's patterns, parsed only when that word is asked for. */
  patterns: string[];
}

export interface IndexParts {
  header: IndexHeader;
  /** For each word in order, two bytes: its place in `header.patterns`. */
  patternIds: Uint8Array;
  packed: Uint8Array;
}

export function buildIndex(unsorted: readonly IndexedWord[]): IndexParts {
  const words = [...unsorted].sort((a, b) => (a.word < b.word ? -1 : 1));
  const ids = new Map<string, number>();
  const patternIds = new Uint8Array(words.length * 2);
  words.forEach(({ readings }, place) => {
    const patterns = JSON.stringify(readings.map(patternOf));
    const id = ids.get(patterns) ?? ids.size;
    if (id > 0xffff) throw new RangeError('There are more patterns than two bytes can number');
    ids.set(patterns, id);
    patternIds.set([id >> 8, id & 0xff], place * 2);
  });
  const packed = packWords(words);
  const signposts: IndexHeader['signposts'] = [];
  let place = 0;
  readWords(packed, ['', 0], (word, offset) => {
    if (place++ % SIGNPOST_EVERY === 0) signposts.push([word, offset]);
    return true;
  });
  return { header: { signposts, patterns: [...ids.keys()] }, patternIds, packed };
}

/** Every accepted word, of any length, with its spellings and dictionary forms. */
export class WordIndex {
  private readonly remembered = new Map<string, Reading[]>();

  constructor(private readonly parts: IndexParts) {}

  get packed(): Uint8Array {
    return this.parts.packed;
  }

  /** Of a folded word; none if it is no word. */
  readings(word: string): Reading[] {
    const known = this.remembered.get(word);
    if (known) return known;
    let readings: Reading[] = [];
    this.readFrom(word, (seen, place) => {
      if (seen === word) readings = this.readingsAt(word, place);
      return false;
    });
    if (this.remembered.size >= MOST_REMEMBERED) this.remembered.clear();
    this.remembered.set(word, readings);
    return readings;
  }

  /** The readings of the folded words that start with `prefix` and are `wanted`. */
  under(prefix: string, wanted: (word: string) => boolean = () => true): Reading[] {
    const found: Reading[] = [];
    this.readFrom(prefix, (word, place) => {
      if (!word.startsWith(prefix)) return false;
      if (wanted(word)) found.push(...this.readingsAt(word, place));
      return true;
    });
    return found;
  }

  /** Visits the words in order, from the first that is not before `start`, while told to. */
  private readFrom(start: string, visit: (word: string, place: number) => boolean): void {
    const { signposts } = this.parts.header;
    let [low, high] = [0, signposts.length];
    while (high - low > 1) {
      const middle = (low + high) >> 1;
      if ((signposts[middle]?.[0] ?? '') <= start) low = middle;
      else high = middle;
    }
    let place = low * SIGNPOST_EVERY - 1;
    readWords(this.packed, signposts[low] ?? ['', 0], (word) => {
      place++;
      return word < start || visit(word, place);
    });
  }

  private readingsAt(word: string, place: number): Reading[] {
    const [high = 0, low = 0] = this.parts.patternIds.subarray(place * 2, place * 2 + 2);
    const patterns = this.parts.header.patterns[(high << 8) | low] ?? '[]';
    return (JSON.parse(patterns) as ReadingPattern[]).map((pattern) => readingOf(word, pattern));
  }
}
