import { occurrencesIn } from '../asking/forms';
import { withGaps } from '../asking/gaps';
import { wordsIn } from '../asking/text';
import { Likeness, SPANISH } from '../lists/reading/likeness';
import { fold } from '../words/letters';
import type { Lexicon } from '../words/lexicon';
import type { PaperWord } from './paper-word';

/** By word, the other answers that its clue says, each with the forms in which it says them. */
export type Mentions = Map<PaperWord, Map<PaperWord, string[]>>;

/** Any sentence needs these, so reading one tells nothing. */
const GLUE = ['pronombre', 'preposición', 'conjunción', 'artículo', 'determinante', 'contracción'];
const SHORTEST_TELLING = 3;
/** With so many telling words of its own, a clue can be solved without the answers that it names. */
const ENOUGH_TO_GO_ON = 3;

const isTelling = (word: string, lexicon: Lexicon) =>
  word.length >= SHORTEST_TELLING && !GLUE.includes(lexicon.entry(word)?.partOfSpeech ?? '');

/** A form gives its word away when it starts alike: «luces» does «luz», and «es» does not «ser». */
const startOf = (word: string) => fold(word).slice(0, Math.min(3, word.length - 1));

export function mentionsAmong(words: readonly PaperWord[], lexicon: Lexicon): Mentions {
  const likeness = new Likeness(lexicon);
  const answers = words.filter(({ word }) => isTelling(word, lexicon));
  const formsOf = (clue: string, answer: string) =>
    occurrencesIn(clue, answer, lexicon)
      .filter(({ form, doubt }) => doubt === 'none' && fold(form).startsWith(startOf(answer)))
      .map(({ form }) => form);
  return new Map(
    words.map((word) => {
      const { written, clue } = word;
      // «To come» says nothing of «comer».
      const isSpanish =
        likeness.language(clue) >= SPANISH.rare && !likeness.translates(written, clue);
      const said = isSpanish ? ` ${wordsIn(fold(clue.toLowerCase())).join(' ')}` : '';
      const named = answers
        .filter((other) => other !== word && said.includes(` ${startOf(other.word)}`))
        .map((other) => [other, formsOf(clue, other.word)] as const);
      return [word, new Map(named.filter(([, forms]) => forms.length > 0))];
    }),
  );
}

/**
 * The words to leave out so that no clues only point at each other, as «Lo contrario de alto» and
 * «Lo contrario de bajo» would. One goes for each circle, and the clue that named it can then say it.
 */
export function circularIn(mentions: Mentions, lexicon: Lexicon): PaperWord[] {
  const standsAlone = ({ clue }: PaperWord, named: Map<PaperWord, string[]>) =>
    wordsIn(withGaps(clue, '', [...named.values()].flat())).filter((word) =>
      isTelling(word, lexicon),
    ).length >= ENOUGH_TO_GO_ON;
  const [seen, path, circular] = [new Set<PaperWord>(), new Set<PaperWord>(), new Set<PaperWord>()];
  function solve(word: PaperWord): void {
    if (path.has(word)) circular.add(word);
    const named = mentions.get(word);
    if (seen.has(word) || !named || standsAlone(word, named)) return;
    seen.add(word);
    path.add(word);
    for (const other of named.keys()) solve(other);
    path.delete(word);
  }
  for (const word of mentions.keys()) solve(word);
  return [...circular];
}
