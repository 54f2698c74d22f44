const withSortedKeys = (_key: string, value: unknown): unknown =>
  value && typeof value === 'object' && !Array.isArray(value)
    ? Object.fromEntries(Object.entries(value).sort(([one], [other]) => (one < other ? -1 : 1)))
    : value;

/** The same text for the same data, though a file that held it has had its keys put in order. */
export const canonicalText = (value: unknown): string => JSON.stringify(value, withSortedKeys);

export const isSameValue = (one: unknown, other: unknown): boolean =>
  JSON.stringify(one) === JSON.stringify(other) || canonicalText(one) === canonicalText(other);

/** Whether two lists hold the very same items. */
export const areSame = (one: readonly unknown[], other: readonly unknown[] | undefined): boolean =>
  one.length === other?.length && one.every((item, index) => item === other[index]);

/** By each rank in turn. Equals are told apart by their content, the same on every computer. */
export function greaterOf<Item>(
  one: Item,
  other: Item,
  ranksOf: (item: Item) => number[],
  contentOf: (item: Item) => unknown = (item) => item,
): Item {
  if (one === other) return one;
  const otherRanks = ranksOf(other);
  const lead = ranksOf(one)
    .map((rank, index) => rank - (otherRanks[index] ?? 0))
    .find((difference) => difference !== 0);
  if (lead !== undefined) return lead > 0 ? one : other;
  return canonicalText(contentOf(one)) >= canonicalText(contentOf(other)) ? one : other;
}
