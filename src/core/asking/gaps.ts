import { normalize } from '../words/letters';
import { WORDS, wordsIn } from './text';

/** Stands for the answer in a prompt. A screen draws it with `gappedText`. */
export const GAP = '\u2423';

/** A gap, where only plain text can be shown. */
export const BLANK = '____';

/**
 * The text with a gap for the answer and for each of its `forms`, as `formsIn` found them. It
 * matches whole words and consults nothing, so a game's set-up and a shared page can run it.
 */
export function withGaps(
  text: string,
  answer: string,
  forms: readonly string[] = [],
  gap = GAP,
): string {
  const hidden = [answer, ...forms].map(wordsIn).sort((one, other) => other.length - one.length);
  const tokens = [...text.matchAll(WORDS)].map(({ 0: word, index }) => ({
    word: normalize(word),
    start: index,
    end: index + word.length,
  }));
  let gapped = '';
  let copied = 0;
  for (const [at, { start }] of tokens.entries()) {
    if (start < copied) continue;
    const found = hidden.find((words) => words.every((word, by) => tokens[at + by]?.word === word));
    if (!found?.length) continue;
    gapped += text.slice(copied, start) + gap;
    copied = tokens[at + found.length - 1]?.end ?? start;
  }
  return gapped + text.slice(copied);
}

/** False for a clue that is nothing but its answer. */
export const saysSomething = (gapped: string): boolean => /[^\s\p{P}\u2423]/u.test(gapped);
