/** Uniform in [0, 1), like Math.random. */
export type Random = () => number;

/** Mulberry32. */
export function seededRandom(seed: number): Random {
  let state = seed | 0;
  return () => {
    state = (state + 0x6d2b79f5) | 0;
    let mixed = Math.imul(state ^ (state >>> 15), state | 1);
    mixed ^= mixed + Math.imul(mixed ^ (mixed >>> 7), mixed | 61);
    return ((mixed ^ (mixed >>> 14)) >>> 0) / 2 ** 32;
  };
}

export function pick<T>(items: readonly T[], random: Random): T {
  const item = items[Math.floor(random() * items.length)];
  if (item === undefined) throw new RangeError('Nothing to pick from');
  return item;
}

export function shuffled<T>(items: readonly T[], random: Random): T[] {
  return items
    .map((item) => ({ item, key: random() }))
    .sort((a, b) => a.key - b.key)
    .map(({ item }) => item);
}

/** Draws a word that has not come up since `past` (oldest first) last used the pool up. */
export function drawFresh(
  pool: readonly string[],
  past: readonly string[],
  random: Random,
): string {
  let unseen = new Set(pool);
  for (const word of past) {
    unseen.delete(word);
    if (unseen.size === 0) unseen = new Set(pool);
  }
  if (unseen.size > 1) unseen.delete(past.at(-1) ?? '');
  return pick([...unseen], random);
}
