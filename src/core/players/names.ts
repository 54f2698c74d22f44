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
  /** The ids that other computers have known them by. */
  aliases: readonly string[];
}

/** Control and direction marks would hide a name or garble the text around it. */
export const tidyName = (name: string): string =>
  name.replace(/[\p{Cc}\p{Bidi_Control}\u200b\s]+/gu, ' ').trim();

export const isSameName = (one: string, other: string): boolean =>
  normalize(one) === normalize(other);

const numbered = (number: number) => `Jugador ${number}`;

/** Whether nobody chose it: it is empty, or the one that the app gives. */
export const isDefaultName = (name: string): boolean => /^(Jugador \d+)?$/.test(name);

/** The name itself or, if it is taken, the first like it that is not. */
export function freeName(name: string, taken: readonly string[]): string {
  const like = (number: number) =>
    isDefaultName(name) ? numbered(number - 1) : `${name.slice(0, MAX_NAME_LENGTH - 3)} ${number}`;
  let free = name || numbered(1);
  for (let number = 2; taken.some((other) => isSameName(other, free)); number++) {
    free = like(number);
  }
  return free;
}

export function checkNames(names: readonly string[]): NameRefusal | null {
  for (const [index, name] of names.entries()) {
    if (name === '') return { reason: 'name-empty' };
    if (names.slice(0, index).some((earlier) => isSameName(earlier, name))) {
      return { reason: 'name-repeated', name };
    }
  }
  return null;
}
