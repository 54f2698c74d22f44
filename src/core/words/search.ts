import { isPhrase } from './entry';
import { ALPHABET, fold, madeOf, normalize } from './letters';
import type { Lexicon, Match } from './lexicon';
import type { Reading } from './reading';

/** With this many entries to show, it is not worth reading the thousands of forms under them. */
const PLENTY = 10;

const LONGEST_HEADWORD = 60;
const FOLDED_WORDS = madeOf(`${ALPHABET} `);

type Searchable = Pick<Lexicon, 'lookUp' | 'entry' | 'isOffensive'>;

export function bestFirst<Item>(items: readonly Item[], merit: (item: Item) => number): Item[] {
  return items
    .map((item) => ({ item, merit: merit(item) }))
    .sort((a, b) => b.merit - a.merit)
    .map(({ item }) => item);
}

/** The word of every entry, the most used first, to be found whatever its tildes. */
export class Headwords {
  private readonly letters: string[];

  constructor(private readonly words: readonly string[]) {
    this.letters = fold(words.join('\n')).split('\n');
  }

  spelt(letters: string): string[] {
    return this.where((word) => word === letters);
  }

  /** An n stands for an ñ too, since many keyboards lack one. */
  startingWith(prefix: string): string[] {
    const start = new RegExp(`^${prefix.replaceAll('n', '[nñ]')}`);
    return this.where((word) => start.test(word));
  }

  phrasesWith(part: string): string[] {
    return this.where((word) => isPhrase(word) && ` ${word} `.includes(` ${part} `));
  }

  private where(fits: (letters: string) => boolean): string[] {
    return this.words.filter((_, at) => fits(this.letters[at] ?? ''));
  }
}

/**
 * The text's own entries, those that start with it, the phrases that hold it, and last the entries
 * with a form that starts with it.
 */
export function search(
  text: string,
  limit: number,
  lexicon: Searchable,
  headwords: Headwords,
  readingsUnder: (prefix: string) => Reading[],
): Match[] {
  const prefix = fold(normalize(text).trim());
  if (prefix.length > LONGEST_HEADWORD || !FOLDED_WORDS.test(prefix)) return [];
  const matches = new Map<string, Match>();
  const add = (spelling: string, form: string) => {
    const entry = matches.size < limit && !matches.has(form) && lexicon.entry(form);
    if (entry) matches.set(form, { spelling, entry });
  };

  for (const { word, dictionaryForms } of lexicon.lookUp(text)) {
    for (const form of dictionaryForms) add(word, form);
  }
  const defined = headwords.startingWith(prefix);
  for (const word of [...defined, ...headwords.phrasesWith(prefix)]) add(word, word);
  if (defined.length < PLENTY) {
    const used = readingsUnder(prefix).filter(
      ({ spelling, use }) => use > 0 && !lexicon.isOffensive(fold(spelling)),
    );
    for (const { spelling, forms } of bestFirst(used, ({ use }) => use)) {
      for (const { word } of forms) add(spelling, word);
    }
  }
  return [...matches.values()];
}
