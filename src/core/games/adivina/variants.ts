import { USUAL_TRIES, type Round } from '../../tiles/round';
import { drawFresh, type Random } from '../../values/random';
import type { GlossaryEntry } from '../../words/entry';
import { fold } from '../../words/letters';

export const VARIANT_NAMES = ['tildes', 'doble', 'cuadruple'] as const;
export type VariantName = (typeof VARIANT_NAMES)[number];

/** All that makes a variant: the rest is the main game's rules. */
export const VARIANTS: Record<VariantName, Omit<Round, 'secrets'> & { boards: number }> = {
  tildes: { boards: 1, tries: USUAL_TRIES, alphabet: 'tildes' },
  doble: { boards: 2, tries: 7, alphabet: 'plain' },
  cuadruple: { boards: 4, tries: 9, alphabet: 'plain' },
};

export function variantRound(name: VariantName, secrets: Round['secrets']): Round {
  const { tries, alphabet } = VARIANTS[name];
  return { secrets, tries, alphabet };
}

/** A different secret for each board, none of them among the `past` ones while others are left. */
export function drawVariant(
  name: VariantName,
  entries: readonly GlossaryEntry[],
  past: readonly string[],
  random: Random,
): Round | null {
  const { boards, alphabet } = VARIANTS[name];
  const pool = entries
    .map(({ word }) => word)
    .filter((word) => alphabet === 'plain' || word !== fold(word));
  if (pool.length < boards) return null;
  const secrets: Round['secrets'] = [drawFresh(pool, past, random)];
  while (secrets.length < boards) {
    const others = pool.filter((word) => !secrets.includes(word));
    secrets.push(drawFresh(others, past, random));
  }
  return variantRound(name, secrets);
}
