import { normalize } from '../words/letters';

/** A word or phrase as the review knows it: lower case, single spaces, no marks around it. */
export const keyOf = (text: string): string =>
  normalize(text)
    .replace(/[\s\p{C}]+/gu, ' ')
    .replace(/^[^\p{L}\p{N}]+|[^\p{L}\p{N}]+$/gu, '');
