import { fold, normalize } from '../words/letters';
import type { Lexicon } from '../words/lexicon';
import { wordOf } from './played-form';

export interface Misspelt {
  written: string;
  meant: string;
}

/** A list with more unknown words than these is not of Spanish words, and each costs a search. */
const MOST_UNKNOWN = 200;

const isKnown = (word: string, lexicon: Lexicon) =>
  (lexicon.accepts(fold(word)) && lexicon.spellings(fold(word)).includes(word)) ||
  lexicon.entry(word) !== null ||
  lexicon.isProperName(word) ||
  lexicon.verbReadings(word).some(({ spelling }) => spelling === word);

function withCapitalsOf(typed: string, word: string): string {
  if (typed === typed.toUpperCase()) return word.toUpperCase();
  return /^\p{Lu}/u.test(typed) ? word.charAt(0).toUpperCase() + word.slice(1) : word;
}

/** The entries with a word that the dictionary writes otherwise: «lapiz», «girafa». */
export function misspeltIn(entries: readonly string[], lexicon: Lexicon): Misspelt[] {
  let unknown = 0;

  function mended(typed: string): string {
    const word = normalize(typed);
    if (word.length < 3 || isKnown(word, lexicon)) return typed;
    const letters = fold(word);
    if (lexicon.accepts(letters))
      return withCapitalsOf(typed, lexicon.spellings(letters)[0] ?? word);
    // A name may be written in any way: «Ximena».
    if (typed !== word || lexicon.verbWithPronoun(letters) || ++unknown > MOST_UNKNOWN)
      return typed;
    return lexicon.soundAlikes(letters)[0] ?? typed;
  }

  return entries.flatMap((written) => {
    const played = wordOf(written)?.split(' ') ?? [];
    const meant = written.replace(/[\p{L}-]+/gu, (typed) =>
      played.includes(normalize(typed)) && !typed.includes('-') ? mended(typed) : typed,
    );
    return meant === written ? [] : [{ written, meant }];
  });
}
