import { USUAL_TRIES, type Puzzle } from '../../../tiles/puzzle';
import { drawFresh, type Random } from '../../../values/random';
import type { GlossaryEntry } from '../../../words/entry';
import { fold } from '../../../words/letters';

export const VARIANT_NAMES = ['tildes', 'doble', 'cuadruple'] as const;
export type VariantName = (typeof VARIANT_NAMES)[number];

/** All that makes a variant: the rest is the main game's rules. */
export const VARIANTS: Record<VariantName, Omit<Puzzle, 'secrets'> & { boards: number }> = {
  tildes: { boards: 1, tries: USUAL_TRIES, alphabet: 'tildes' },
  doble: { boards: 2, tries: 7, alphabet: 'plain' },
  cuadruple: { boards: 4, tries: 9, alphabet: 'plain' },
};

export function variantPuzzle(name: VariantName, secrets: Puzzle['secrets']): Puzzle {
  const { tries, alphabet } = VARIANTS[name];
  return { secrets, tries, alphabet };
}

/** A different secret for each board, none of them among the `past` ones while others are left. */
export function drawVariant(
  name: VariantName,
  entries: readonly GlossaryEntry[],
  past: readonly string[],
  random: Random,
): Puzzle | null {
  const { boards, alphabet } = VARIANTS[name];
  const pool = entries
    .map(({ word }) => word)
    .filter((word) => alphabet === 'plain' || word !== fold(word));
  if (pool.length < boards) return null;
  const secrets: Puzzle['secrets'] = [drawFresh(pool, past, random)];
  while (secrets.length < boards) {
    const others = pool.filter((word) => !secrets.includes(word));
    secrets.push(drawFresh(others, past, random));
  }
  return variantPuzzle(name, secrets);
}
