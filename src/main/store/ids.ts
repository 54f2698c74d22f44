import { createHash, randomBytes } from 'node:crypto';

/** It names the player's folder. */
export const PLAYER_ID = /^[0-9a-f]{12}$/;

/** For a player, a computer, a list's entry or an edit. */
export const newId = (): string => randomBytes(6).toString('hex');

/** An id that every computer works out alike. */
export const idFrom = (...parts: unknown[]): string =>
  createHash('sha256').update(JSON.stringify(parts)).digest('hex').slice(0, 12);
