import { normalize, SPELLED_WORD } from '../../words/letters';
import { accept, refuse, type Decision } from '../../values/decision';

export const USUAL_MISSES = 8;
export const MAX_SECRET_LENGTH = 20;
export const MAX_CLUE_LENGTH = 160;

export type SecretRefusal =
  | { reason: 'secret-short' }
  | { reason: 'secret-long'; limit: number }
  | { reason: 'secret-character'; character: string };

export const isSeparator = (character: string): boolean => character === ' ' || character === '-';

/** Tidies the word or phrase that one player sets for the other. */
export function readSecret(typed: string): Decision<string, SecretRefusal> {
  const secret = normalize(typed).trim().replace(/\s+/g, ' ');
  const letters = [...secret].filter((character) => !isSeparator(character));
  const character = letters.find((letter) => !SPELLED_WORD.test(letter));
  if (character !== undefined) return refuse({ reason: 'secret-character', character });
  if (secret.length > MAX_SECRET_LENGTH) {
    return refuse({ reason: 'secret-long', limit: MAX_SECRET_LENGTH });
  }
  return letters.length < 2 ? refuse({ reason: 'secret-short' }) : accept(secret);
}
