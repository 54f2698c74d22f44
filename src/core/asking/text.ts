import { normalize } from '../words/letters';

/** Longer than any answer, with its article and marks. */
export const MAX_ANSWER_LENGTH = 160;

export const WORDS = /[\p{L}\p{M}\p{N}]+/gu;

/** Its words in lower case. Punctuation is never asked for. */
export const wordsIn = (text: string): string[] => normalize(text).match(WORDS) ?? [];

export const plainText = (text: string): string => wordsIn(text).join(' ');

export const isLetter = (character: string): boolean => /[\p{L}\p{N}]/u.test(character);
