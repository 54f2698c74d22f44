import { normalize } from '../words/letters';
import type { Refusal } from '../play/refusal';

export const MAX_NAME_LENGTH = 16;

export const withTidyName = <Player extends { name: string }>(player: Player): Player => ({
  ...player,
  name: player.name.trim(),
});

export function checkNames(names: readonly string[]): Refusal | null {
  const seen = new Set<string>();
  for (const name of names) {
    const key = normalize(name);
    if (key === '') return { reason: 'name-empty' };
    if (seen.has(key)) return { reason: 'name-repeated', name };
    seen.add(key);
  }
  return null;
}
