import type { Entry, Sense } from '../words/entry';
import { normalize } from '../words/letters';
import type { Lexicon } from '../words/lexicon';
import { placesText } from '../words/place-names';
import { shortened, type BroughtEntry } from './entries';
import { wordOf } from './played-form';
import { LIST_LIMITS, type ListEntry } from './word-list';

const ARTICLES = {
  el: /^(?:el|los|un|unos) /,
  la: /^(?:la|las|una|unas) /,
  los: /^(?:el|los|un|unos) /,
  las: /^(?:la|las|una|unas) /,
};
const ANY_ARTICLE = /^(?:el|la|los|las|un|una|unos|unas)[ /]/;

/** «La cura» is not «el cura», and «la cerca» is no adverb. */
function senseFor({ senses }: Entry, written: string): Sense | undefined {
  if (!ANY_ARTICLE.test(written)) return senses[0];
  const nouns = senses.filter(({ article }) => article !== null);
  return (
    nouns.find(
      ({ article }) => article === 'el/la' || (article && ARTICLES[article].test(written)),
    ) ?? (written.includes('/') ? senses[0] : undefined)
  );
}

const withNote = (definition: string, note: string) =>
  `${shortened(definition.replace(/\.$/, ''), LIST_LIMITS.clue - note.length - 4)} (${note}).`;

/** Only the endings that leave no doubt. */
function noteOnEnding(form: string, { word, partOfSpeech }: Entry): string | null {
  const plain = (text: string) => text.normalize('NFD').replaceAll('\u0301', '');
  const [written, base] = [plain(form), plain(word)];
  if ([`${base}s`, `${base}es`, base.replace(/z$/, 'ces')].includes(written)) return 'en plural';
  if (partOfSpeech !== 'adjetivo') return null;
  const feminine = `${base.replace(/o$/, '')}a`;
  if (written === feminine) return 'en femenino';
  return written === `${feminine}s` ? 'en femenino plural' : null;
}

/** A form's clue says which form it is, or else there is none: «tuvo» is not «tener». */
function clueOfForm(form: string, lexicon: Lexicon): string | null {
  for (const entry of lexicon.dictionaryForms(form).flatMap((word) => lexicon.entry(word) ?? [])) {
    const note = entry.partOfSpeech === 'verbo' ? null : noteOnEnding(form, entry);
    if (note) return withNote(entry.definition, note);
  }
  const reading = lexicon
    .verbReadings(form)
    .find(({ spelling, pronouns }) => spelling === form && pronouns.length === 0);
  const sense =
    reading &&
    lexicon.entry(reading.verb)?.senses.find(({ partOfSpeech }) => partOfSpeech === 'verbo');
  // The first tense is the one that a learner means, and the clue has room for no more.
  const places = reading?.places.filter(({ tense }) => tense === reading.places[0]?.tense) ?? [];
  return sense ? withNote(sense.definition, placesText(places)) : null;
}

/** The dictionary's definition of an entry, if it has one that fits. A name has none. */
export function ourClue(written: string, lexicon: Lexicon): string | null {
  const word = wordOf(written);
  if (!word || (/\p{Lu}/u.test(written) && lexicon.isProperName(word))) return null;
  const entry = lexicon.entry(word);
  if (!entry) return clueOfForm(word, lexicon);
  const sense = senseFor(entry, normalize(written));
  return sense ? shortened(sense.definition, LIST_LIMITS.clue) : null;
}

export function withOurClue<Item extends ListEntry>(
  entry: Item,
  lexicon: Lexicon,
): Item & BroughtEntry {
  const clue = entry.clue ? null : ourClue(entry.written, lexicon);
  return clue ? { ...entry, clue, isOurs: true } : entry;
}
