import { EntryMap, entryKey, isCorrection } from './identity';
import { lotOf, type EntryResult, type ListRound } from './list-round';
import type { ListPlay, PlayableEntry } from './list-turn';

/** An entry's first attempt. */
export interface ScoredEntry extends EntryResult {
  /** It was missed, and then found when the missed ones were repeated. */
  isRecovered: boolean;
}

export interface Score {
  found: number;
  total: number;
  recovered: number;
}

/** How a round stands, in the app and on a shared page alike. */
export interface Standing {
  /** How many entries the round has played, and those that it has yet to. */
  played: number;
  left: PlayableEntry[];
  /** Those of the first attempt, also while its missed entries are repeated. */
  results: ScoredEntry[];
  /** How many entries another repetition would play. */
  toRepeat: number;
  /** The first attempt is over, and the list no longer has the same words. */
  isOutdated: boolean;
}

/** One player's rounds of a list. */
export interface History {
  rounds: readonly ListRound[];
  resultsIn(round: string): readonly EntryResult[];
}

interface Attempt {
  result: EntryResult;
  /** As the list has it now, if it still does. */
  entry: PlayableEntry | undefined;
}

/** Finds each result's entry by its word or, where a typo was mended since, by its id. */
function attemptsAt(entries: readonly PlayableEntry[], results: readonly EntryResult[]): Attempt[] {
  if (results.length === 0) return [];
  const [byKey, byWord] = [new Map<string, PlayableEntry>(), new EntryMap<PlayableEntry>()];
  for (const entry of entries) {
    byKey.set(entryKey(entry), entry);
    byWord.set(entry, entry);
  }
  const byId = new Map(entries.map((entry) => [entry.entry, entry]));
  const corrected = ({ entry: id, word }: EntryResult) => {
    const entry = id === undefined ? undefined : byId.get(id);
    return entry && isCorrection(word, entry.word) ? entry : undefined;
  };
  const taken = new Set(results.map((result) => byKey.get(entryKey(result))));
  return results.map((result) => {
    const exact = byKey.get(entryKey(result));
    if (exact) return { result, entry: exact };
    const entry = [byWord.get(result), corrected(result)].find((near) => near && !taken.has(near));
    taken.add(entry);
    return { result, entry };
  });
}

/**
 * A round under way follows the list, so what has left the list leaves the round. One that was
 * played to its end stands as it ended, whatever becomes of the list.
 */
function firstAttempt(entries: readonly PlayableEntry[], results: readonly EntryResult[]) {
  const attempts = attemptsAt(entries, results);
  const listed = attempts.filter(({ entry }) => entry);
  const played = new Set(listed.map(({ entry }) => entry));
  const unplayed = entries.filter((entry) => !played.has(entry));
  const size = results.find(({ lastOf }) => lastOf && lastOf <= results.length)?.lastOf;
  if (size === undefined) return { attempts: listed, left: unplayed, isOutdated: false };
  const gone = attempts.filter(({ entry }) => !entry).reverse();
  const counted = new Set([...listed, ...gone.slice(0, Math.max(0, size - listed.length))]);
  return {
    attempts: attempts.filter((attempt) => counted.has(attempt)),
    left: [],
    isOutdated: unplayed.length > 0 || counted.size > listed.length,
  };
}

/** What a first attempt has played and has `open`, and the entries that its game takes now. */
interface Begun {
  entries: readonly PlayableEntry[];
  results: readonly EntryResult[];
  open: readonly PlayableEntry[];
}

/**
 * Whether someone's first attempts are still at this list: the finished ones have the same words but
 * for typos, and the list keeps at least half of all that they have seen.
 */
export function areOfThisList(rounds: readonly Begun[]): boolean {
  if (rounds.some(({ entries, results }) => firstAttempt(entries, results).isOutdated))
    return false;
  const seen = rounds.flatMap(({ entries, results, open }) =>
    attemptsAt(entries, [
      ...results,
      ...open.map((entry) => ({ ...entry, result: 'missed' as const })),
    ]),
  );
  return seen.filter(({ entry }) => entry).length * 2 >= seen.length;
}

const inOrderOf = (round: ListRound, entries: PlayableEntry[]): PlayableEntry[] =>
  round.isShuffled
    ? entries
        .map((entry) => ({ entry, lot: lotOf(round.id, entry.word) }))
        .sort((one, other) => one.lot - other.lot)
        .map(({ entry }) => entry)
    : entries;

/** `entries` are those of the list that the round's game takes. */
export function standingOf(
  entries: readonly PlayableEntry[],
  round: ListRound,
  history: History,
): Standing {
  const only = round.only && new Set(round.only);
  const scope = only ? entries.filter(({ word }) => only.has(word)) : entries;
  const firstId = round.repeats ?? round.id;
  const { attempts, left, isOutdated } = firstAttempt(scope, history.resultsIn(firstId));
  const missed = attempts.flatMap(({ result, entry }) =>
    entry && result.result === 'missed' ? [entry] : [],
  );
  const repetitions = history.rounds
    .filter(({ repeats }) => repeats === firstId)
    .flatMap(({ id }) => attemptsAt(missed, history.resultsIn(id)).map((at) => ({ ...at, id })));
  const entriesOf = (some: Attempt[]) => new Set(some.flatMap(({ entry }) => entry ?? []));
  const recovered = entriesOf(repetitions.filter(({ result }) => result.result !== 'missed'));
  const repeated = entriesOf(repetitions.filter(({ id }) => id === round.id));
  const unrecovered = missed.filter((entry) => !recovered.has(entry));
  return {
    played: round.repeats ? repeated.size : attempts.length,
    left: inOrderOf(round, round.repeats ? unrecovered.filter((at) => !repeated.has(at)) : left),
    results: attempts.map(({ result, entry }) => ({
      ...result,
      ...entry,
      isRecovered: entry !== undefined && recovered.has(entry),
    })),
    toRepeat: unrecovered.length,
    isOutdated,
  };
}

export const scoreOf = (results: readonly ScoredEntry[]): Score => ({
  found: results.filter(({ result }) => result !== 'missed').length,
  total: results.length,
  recovered: results.filter(({ isRecovered }) => isRecovered).length,
});

/** What makes a new round play the entries that this one's first attempt missed. */
export const repetitionOf = ({ id, repeats, only }: ListRound) => ({
  repeats: repeats ?? id,
  only,
});

/** The entry that a round is at. Null within a game of several, which counts none until it ends. */
export const numberInRound = (
  { played, left }: Pick<Standing, 'played' | 'left'>,
  lists: Pick<ListPlay, 'deal'> | null | undefined,
): number | null => (lists && lists.deal(left).length > 1 ? null : played + 1);
