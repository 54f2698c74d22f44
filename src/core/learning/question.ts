import { fold } from '../words/letters';
import type { Lexicon } from '../words/lexicon';
import { formsIn } from '../asking/forms';
import { saysSomething, withGaps } from '../asking/gaps';
import { entryQuestion } from '../asking/question';
import { remarksIn, type Trail } from './trails';

export interface Prompt {
  /** What `text` is. `letters` are the answer's own, for a word of which nothing is known. */
  kind: 'definition' | 'clue' | 'note' | 'letters';
  text: string;
  partOfSpeech: string | null;
  example: string | null;
}

export interface Question {
  word: string;
  /** The word itself, unless the definition is that of its dictionary form. */
  answer: string;
  prompt: Prompt;
}

export const isLetter = (character: string): boolean => /[\p{L}\p{N}]/u.test(character);

function jumbled(answer: string): string {
  const letters = [...fold(answer)].filter(isLetter);
  const sorted = [...letters].sort();
  return (sorted.join() === letters.join() ? sorted.reverse() : sorted).join(' ');
}

/** A list's clue comes first, since it may mean another sense than ours. */
export function questionFor(word: string, trail: Trail, lexicon: Lexicon): Question {
  const { clue = '', note } = remarksIn(trail);
  const asked = (kind: Prompt['kind'], text: string): Question | null =>
    saysSomething(text)
      ? { word, answer: word, prompt: { kind, text, partOfSpeech: null, example: null } }
      : null;

  const defined = (): Question | null => {
    const entry = lexicon.meaning(word);
    if (!entry) return null;
    const prompt: Prompt = { kind: 'definition', ...entryQuestion(entry, lexicon).prompt };
    return { word, answer: entry.word, prompt };
  };

  return (
    asked('clue', withGaps(clue, word, formsIn(clue, word, lexicon))) ??
    defined() ??
    asked('note', withGaps(note, word, formsIn(note, word, lexicon))) ?? {
      word,
      answer: word,
      prompt: { kind: 'letters', text: jumbled(word), partOfSpeech: null, example: null },
    }
  );
}
