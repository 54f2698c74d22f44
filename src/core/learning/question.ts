import { formsIn } from '../asking/forms';
import { saysSomething, withGaps } from '../asking/gaps';
import { askableSense, clueQuestion, entryQuestion, type Question } from '../asking/question';
import { isLetter } from '../asking/text';
import type { GlossaryEntry } from '../words/entry';
import { fold } from '../words/letters';
import type { Lexicon } from '../words/lexicon';
import type { Listed } from './answers-and-marks';

/** What a prompt's text is. `letters` are the answer's own, for a word of which nothing is known. */
export type PromptKind = 'definition' | 'english' | 'clue' | 'note' | 'letters';

export interface ReviewQuestion extends Question {
  kind: PromptKind;
  /** The dictionary's sense, if that is what is asked. */
  sense: GlossaryEntry | null;
}

/** All that the player has of a word. */
export interface Askable extends Listed {
  word: string;
  note?: string;
  /** Other words that have the same clue. */
  others?: string[] | undefined;
}

function jumbled(answer: string): string {
  const letters = [...fold(answer)].filter(isLetter);
  const sorted = [...letters].sort();
  return (sorted.join() === letters.join() ? sorted.reverse() : sorted).join(' ');
}

function byDictionary(
  { word, written }: Askable,
  lexicon: Lexicon,
  isInEnglish: boolean,
): ReviewQuestion | null {
  const entry = lexicon.meaning(word);
  if (!entry) return null;
  const sense = askableSense(entry, lexicon);
  const { prompt, wanted } = entryQuestion(sense, lexicon);
  const own = clueQuestion({ word, written, clue: '' }).wanted.also ?? [];
  const asked = { sense, wanted: { ...wanted, also: [...(wanted.also ?? []), ...own] } };
  // «Hotel» is no question for «hotel».
  const isTelling = withGaps(sense.english, fold(entry.word)) !== sense.english;
  return isInEnglish && !isTelling
    ? { ...asked, kind: 'english', prompt: { ...prompt, text: sense.english } }
    : { ...asked, kind: 'definition', prompt };
}

/** A list's clue comes first, since it may mean another sense than ours. */
export function questionFor(asked: Askable, lexicon: Lexicon, isInEnglish = false): ReviewQuestion {
  const { word, written, others } = asked;
  const byText = (kind: PromptKind, clue = ''): ReviewQuestion => ({
    ...clueQuestion({ word, written, clue, others, forms: formsIn(clue, word, lexicon) }),
    kind,
    sense: null,
  });
  const ifTelling = (question: ReviewQuestion) =>
    saysSomething(question.prompt.text) ? question : null;
  const letters = { text: jumbled(word), example: null, partOfSpeech: null };
  return (
    ifTelling(byText('clue', asked.clue)) ??
    byDictionary(asked, lexicon, isInEnglish) ??
    ifTelling(byText('note', asked.note)) ?? { ...byText('letters'), prompt: letters }
  );
}
