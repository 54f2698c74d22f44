import { fold } from '../../words/letters';
import { GRAMMAR_MARK } from '../played-form';
import type { ListEntry } from '../word-list';
import { shareOf } from './header';
import { isCapitalised, isShouted, type Likeness } from './likeness';

/** «PIÑA» and «Piña» are «piña». A name keeps its capital: «Valencia», or «Chile» among countries. */
export function withMeantCapitals(entries: readonly ListEntry[], likeness: Likeness): ListEntry[] {
  const { lexicon } = likeness;
  const wordIn = ({ written }: ListEntry) => likeness.wordOf(written) ?? '';
  const isCommon = (word: string) =>
    lexicon.accepts(fold(word)) ||
    lexicon.entry(word) !== null ||
    lexicon.verbWithPronoun(fold(word)) !== null;
  const capitalised = entries.filter(
    ({ written }) => isCapitalised(written) || /\p{Lu}/u.test(written),
  );
  const isHabit = capitalised.length * 2 > entries.length;
  const isOfNames =
    shareOf(
      capitalised,
      (entry) => lexicon.isProperName(wordIn(entry)) || !wordIn(entry).split(' ').every(isCommon),
    ) >= 0.5;

  function isName(word: string, written: string): boolean {
    if (!isCommon(word)) return true;
    if (!lexicon.isProperName(word)) return false;
    // Where all have a capital it says nothing, and «León» is the animal unless the rest are names.
    const level = lexicon.entry(word)?.level ?? 'avanzado';
    return isOfNames || level === 'avanzado' || (!isHabit && !isShouted(written));
  }

  const meant = new Set(
    capitalised.filter((entry) => {
      const { written } = entry;
      // «Por supuesto, mamá» is one phrase by its capital alone.
      const isSentence =
        (/[.?!]$/.test(written.replace(GRAMMAR_MARK, '').replace(/^(\S+)\.$/, '$1')) &&
          !isShouted(written)) ||
        likeness.wordOf(written.toLowerCase()) !== wordIn(entry);
      // «Semana Santa», «el País Vasco»
      const isTitled =
        !isShouted(written) &&
        /\p{Lu}\p{Ll}+ (?:\p{Ll}+ ){0,2}\p{Lu}/u.test(written) &&
        (!isHabit || isOfNames);
      const isAmongNames = isHabit && isOfNames && capitalised.length > 2;
      return (
        isSentence ||
        isTitled ||
        isAmongNames ||
        wordIn(entry)
          .split(' ')
          .some((word) => isName(word, written))
      );
    }),
  );
  return entries.map((entry) =>
    meant.has(entry) ? entry : { ...entry, written: entry.written.toLowerCase() },
  );
}
