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
  return JSON.stringify(contentOf(one)) >= JSON.stringify(contentOf(other)) ? one : other;
}
