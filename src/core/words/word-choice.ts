import * as v from 'valibot';
import { drawFresh, type Random } from '../values/random';
import { textUpTo } from '../values/schema-parts';
import { WORD_LEVELS, type GlossaryEntry } from './entry';

/** Which words to be dealt. Null takes all. A topic is any text, as later lists may add some. */
export const WordChoiceSchema = v.object({
  level: v.nullable(v.picklist(WORD_LEVELS)),
  topic: v.nullable(textUpTo(40)),
});

export type WordChoice = v.InferOutput<typeof WordChoiceSchema>;

export const NO_SUCH_WORDS = { reason: 'no-such-words' } as const;

/** Undefined for a player who takes any word. */
export function choiceIn(settings: {
  wordLevel: WordChoice['level'];
  wordTopic: WordChoice['topic'];
}): WordChoice | undefined {
  const { wordLevel: level, wordTopic: topic } = settings;
  return level || topic ? { level, topic } : undefined;
}

export const chosenWords = (
  entries: readonly GlossaryEntry[],
  { level, topic }: Partial<WordChoice> = {},
): GlossaryEntry[] =>
  entries.filter((entry) => (!level || entry.level === level) && (!topic || entry.topic === topic));

export interface Draw {
  entries: readonly GlossaryEntry[];
  choice: WordChoice | undefined;
  /** The spellings dealt before, oldest first. */
  past: readonly string[];
  random: Random;
}

/** A spelling that fits the choice and has not come up lately. Null when none fits. */
export function drawChosen({ entries, choice, past, random }: Draw): string | null {
  const pool = chosenWords(entries, choice).map(({ word }) => word);
  return pool.length > 0 ? drawFresh(pool, past, random) : null;
}
