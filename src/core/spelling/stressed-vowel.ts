import type { Syllables } from '../words/entry';

export const WITH_TILDE = /[áéíóú]/;

/** The place of the vowel that has the tilde, or that would have it. */
export function stressedVowel(word: string, syllables: Syllables | null): number | null {
  if (WITH_TILDE.test(word)) return word.search(WITH_TILDE);
  if (!syllables) return null;
  const { parts, stressed } = syllables;
  // The open vowel of a diphthong, or else the last of the closed ones.
  const within = parts[stressed]?.search(/[aeo]|[iu](?![aeiou])/) ?? -1;
  return within < 0 ? null : parts.slice(0, stressed).join('').length + within;
}
