import * as v from 'valibot';
import { formsIn } from '../asking/forms';
import type { ShownWord } from '../play/rules';
import { seededRandom } from '../values/random';
import { CountSchema, IdSchema, textUpTo } from '../values/schema-parts';
import type { Lexicon } from '../words/lexicon';
import { entriesGoingOn } from './open-game';
import { wordOf } from './played-form';
import type { ListPlay, ListTurn, ListTurns, PlayableEntry } from './list-turn';
import { LIST_LIMITS, type ListEntry, type ListContent } from './word-list';

export const RoundOptionsSchema = v.object({
  game: textUpTo(40),
  isShuffled: v.boolean(),
  isClueShown: v.boolean(),
  isDictated: v.exactOptional(v.boolean()),
});

/** A round that a player began. How it stands is derived from its games. */
export const ListRoundSchema = v.object({
  id: IdSchema,
  stamp: CountSchema,
  list: IdSchema,
  ...RoundOptionsSchema.entries,
  /** The first attempt whose missed entries it plays. */
  repeats: v.exactOptional(IdSchema),
  /** The words of a repetition that release 2 stored, which did not say what it repeated. */
  only: v.nullable(v.array(textUpTo(LIST_LIMITS.played))),
  /** The rounds that it took the place of, by id, with how many words each had played by then. */
  replaces: v.record(IdSchema, CountSchema),
});

export type RoundOptions = v.InferOutput<typeof RoundOptionsSchema>;
export type ListRound = v.InferOutput<typeof ListRoundSchema>;

export interface EntryResult extends PlayableEntry {
  result: ShownWord['result'];
  /** For the last entry of a round: how many the round had. */
  lastOf?: number;
}

export const optionsOf = (options: RoundOptions): RoundOptions =>
  v.parse(RoundOptionsSchema, options);

export const playableEntries = (
  entries: readonly (ListEntry & Pick<PlayableEntry, 'forms'>)[],
): PlayableEntry[] =>
  entries.flatMap(({ id, written, clue, forms }) => {
    const word = wordOf(written);
    return word ? [{ written, clue, word, ...(id && { entry: id }), ...(forms && { forms }) }] : [];
  });

/**
 * Of a list's rounds, those that no other took the place of, the furthest first. There are several
 * when two computers each had one going, and one that went on after it was replaced counts again.
 */
export function openRounds(
  rounds: readonly ListRound[],
  playedIn: (round: ListRound) => number,
): ListRound[] {
  const isReplaced = (round: ListRound) =>
    rounds.some(({ replaces }) => (replaces[round.id] ?? -1) >= playedIn(round));
  return rounds
    .filter((round) => !isReplaced(round))
    .sort((one, other) => playedIn(other) - playedIn(one) || other.stamp - one.stamp);
}

/** Adds what its clue's gaps need of the dictionary, which a set-up or a page cannot consult. */
export function withForms<Entry extends ListEntry>(entry: Entry, lexicon: Lexicon): Entry {
  const forms = formsIn(entry.clue, wordOf(entry.written) ?? '', lexicon);
  return forms.length > 0 ? { ...entry, forms } : entry;
}

/** A word's place in a shuffled round, which does not move when other words come or go. */
export function lotOf(round: string, word: string): number {
  const seed = [...(round + word)].reduce(
    (hash, character) => Math.imul(hash ^ character.charCodeAt(0), 16777619),
    0,
  );
  return seededRandom(seed)();
}

/** The turns of the round's `open` game as the list now is, or else of its next. Null when it is over. */
export function nextTurns(
  list: Pick<ListContent, 'name' | 'anyLetters'>,
  round: ListRound,
  lists: Pick<ListPlay, 'deal'>,
  { left, played }: { left: readonly PlayableEntry[]; played: number },
  open: readonly ListTurn[],
): ListTurns | null {
  const goingOn = entriesGoingOn(open, left, lists);
  const [first, ...rest] = (goingOn.length > 0 ? goingOn : lists.deal(left)).map(
    (entry, index) => ({
      list: round.list,
      name: list.name,
      round: round.id,
      number: played + 1 + index,
      total: played + left.length,
      ...entry,
      isClueShown: round.isClueShown,
      ...(round.isDictated && { isDictated: true }),
      anyLetters: list.anyLetters,
    }),
  );
  return first ? [first, ...rest] : null;
}

/** How each entry of a finished game went. */
export function resultsOf(turns: readonly ListTurn[], shown: readonly ShownWord[]): EntryResult[] {
  const byWord = new Map(shown.map(({ word, result }) => [word, result]));
  // One game may play both «el papa» and «la papa».
  const byWritten = new Map(shown.map(({ written, result }) => [written, result]));
  return turns.map(({ word, written, clue, entry, number, total }) => ({
    word,
    written,
    clue,
    result: byWritten.get(written) ?? byWord.get(word) ?? 'missed',
    ...(entry && { entry }),
    ...(number === total && { lastOf: total }),
  }));
}
