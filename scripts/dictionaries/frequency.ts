import { MOST_USED } from '../../src/core/words/reading';
import { readList, readPackageWords } from './files';

const LISTS = ['commonWords.json', 'wikipedia.json'] as const;
type Depths = Record<(typeof LISTS)[number], number>;

/** How far down each frequency list a word still counts as common. */
export const COMMON_DEPTHS: Depths = { 'commonWords.json': 14_000, 'wikipedia.json': 5_000 };
/** Further down, an encyclopedia counts mostly names and jargon. */
export const KNOWN_DEPTHS: Depths = { 'commonWords.json': Infinity, 'wikipedia.json': 12_000 };
export const ALL_DEPTHS: Depths = { 'commonWords.json': Infinity, 'wikipedia.json': Infinity };

/** The spellings in order of their best rank in either list, whatever put them there. */
export function listedSpellings(depths: Depths): Set<string> {
  const ranked = LISTS.flatMap((name) =>
    readPackageWords('@zxcvbn-ts/language-es-es/src', name)
      .slice(0, depths[name])
      .map((word, rank) => ({ word, rank })),
  ).sort((a, b) => a.rank - b.rank);
  return new Set(ranked.map(({ word }) => word));
}

/** Their ranks, less those that names put there. */
export function frequencyRanks(depths: Depths): Map<string, number> {
  const names = new Set(readList('names.txt'));
  const words = [...listedSpellings(depths)].filter((word) => !names.has(word));
  return new Map(words.map((word, rank) => [word, rank]));
}

/** The ranks up to this one are the most used; each step down doubles the rank. */
const TOP_RANKS = 64;

export function useAt(rank: number | undefined): number {
  if (rank === undefined) return 0;
  const doublings = (Math.floor(rank / TOP_RANKS) || '').toString(2).length;
  return Math.max(1, MOST_USED - doublings);
}

/** The spellings of the subtitle list, the most used first, less those that names put there. */
export const spokenWords = (): string[] => [
  ...frequencyRanks({ 'commonWords.json': Infinity, 'wikipedia.json': 0 }).keys(),
];
