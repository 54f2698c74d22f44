import { fold, FOLDED_WORD, normalize } from './letters';
import type { Lexicon, Match } from './lexicon';
import type { Reading } from './reading';

/** With this many entries to show, it is not worth reading the thousands of forms under them. */
const PLENTY = 10;

type Searchable = Pick<Lexicon, 'lookUp' | 'entry' | 'entries' | 'familiarity' | 'isOffensive'>;

export function bestFirst<Item>(items: readonly Item[], merit: (item: Item) => number): Item[] {
  return items
    .map((item) => ({ item, merit: merit(item) }))
    .sort((a, b) => b.merit - a.merit)
    .map(({ item }) => item);
}

/** Whatever the tildes. An n stands for an ñ too, since many keyboards lack one. */
export function startsLike(spelling: string, prefix: string): boolean {
  const word = fold(spelling);
  return [...prefix].every(
    (letter, at) => word[at] === letter || (letter === 'n' && word[at] === 'ñ'),
  );
}

/** The text's own entries, then those that start with it, then those with a form that does. */
export function search(
  text: string,
  limit: number,
  lexicon: Searchable,
  readingsUnder: (prefix: string) => Reading[],
): Match[] {
  const prefix = fold(normalize(text).trim());
  if (!FOLDED_WORD.test(prefix)) return [];
  const matches = new Map<string, Match>();
  const add = (spelling: string, form: string) => {
    const entry = matches.size < limit && !matches.has(form) && lexicon.entry(form);
    if (entry) matches.set(form, { spelling, entry });
  };

  for (const { word, dictionaryForms } of lexicon.lookUp(text)) {
    for (const form of dictionaryForms) add(word, form);
  }
  const defined = lexicon.entries().filter(({ word }) => startsLike(word, prefix));
  for (const { word } of bestFirst(defined, ({ word }) => lexicon.familiarity(word))) {
    add(word, word);
  }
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
