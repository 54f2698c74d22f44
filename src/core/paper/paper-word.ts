import { formsIn, givesAway } from '../asking/forms';
import { BLANK, saysSomething, withGaps } from '../asking/gaps';
import { plainText, wordsIn } from '../asking/text';
import { readWritten, withoutArticle } from '../asking/written';
import type { PlayableEntry } from '../lists/list-turn';
import { fold, lettersIn } from '../words/letters';
import type { Lexicon } from '../words/lexicon';

/** A list's entry, ready for paper. */
export interface PaperWord {
  /** As the list has it, «la piña», for the answers. */
  written: string;
  /** As it is played, with its tildes. */
  word: string;
  /** One to a square: folded, with no spaces. */
  letters: string;
  /** With a blank wherever it would say the word. Empty if nothing else is left of it. */
  clue: string;
  /** Whether the clue names a close relative of the word. A blank there would ask for the relative. */
  namesRelative: boolean;
  /** Entries of the list that have the same clue, as written, and so are right answers too. */
  others: string[];
}

/** More would only say that the clue tells nothing apart. */
const MOST_OTHERS = 5;
/** Up to here, a tilde makes another word: «que» does not give «qué» away. */
const LITTLE_WORD = 3;

function gappedClue({ word, written, clue }: PlayableEntry, lexicon: Lexicon): string {
  // Of «coche / carro» either is the answer.
  const answers = [word, ...readWritten(written).spellings.map(withoutArticle)];
  const forms = [...new Set(answers)].flatMap((answer) => formsIn(clue, answer, lexicon));
  // A grid has no tildes, so there «papá» would spell «papa».
  const sameLetters = wordsIn(clue).filter(
    (each) => each.length > LITTLE_WORD && fold(each) === fold(word),
  );
  const gapped = withGaps(clue, word, [...answers, ...forms, ...sameLetters], BLANK);
  return saysSomething(gapped) ? gapped : '';
}

/** The entries of `portion`, which is part of `list`. */
export function paperWords(
  portion: readonly PlayableEntry[],
  list: readonly PlayableEntry[],
  lexicon: Lexicon,
): PaperWord[] {
  const byClue = new Map(portion.map(({ clue }) => [plainText(clue) || clue, [] as string[]]));
  for (const { clue, written } of list) {
    const sharing = clue ? byClue.get(plainText(clue) || clue) : undefined;
    if (sharing && sharing.length <= MOST_OTHERS) sharing.push(written);
  }
  return portion.map((entry) => {
    const { written, word, clue } = entry;
    const sharing = byClue.get(plainText(clue) || clue) ?? [];
    const gapped = gappedClue(entry, lexicon);
    return {
      written,
      word,
      letters: fold(lettersIn(word).join('')),
      clue: gapped,
      namesRelative: givesAway(gapped, word, lexicon),
      others: sharing.filter((other) => other !== written).slice(0, MOST_OTHERS),
    };
  });
}
