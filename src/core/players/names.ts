import { textUpTo } from '../values/schema-parts';
import { normalize } from '../words/letters';

export const MAX_NAME_LENGTH = 16;
export const MAX_PLAYERS = 40;
export const NameSchema = textUpTo(MAX_NAME_LENGTH);

export type NameRefusal = { reason: 'name-empty' } | { reason: 'name-repeated'; name: string };
export type PlayerRefusal = NameRefusal | { reason: 'too-many-players' };

/** Someone who plays on this computer. */
export interface PlayerSummary {
  id: string;
  name: string;
}

/** Control and direction marks would hide a name or garble the text around it. */
export const tidyName = (name: string): string =>
  name.replace(/[\p{Cc}\p{Bidi_Control}\u200b\s]+/gu, ' ').trim();

export const isSameName = (one: string, other: string): boolean =>
  normalize(one) === normalize(other);

export function checkNames(names: readonly string[]): NameRefusal | null {
  for (const [index, name] of names.entries()) {
    if (name === '') return { reason: 'name-empty' };
    if (names.slice(0, index).some((earlier) => isSameName(earlier, name))) {
      return { reason: 'name-repeated', name };
    }
  }
  return null;
}
