import * as v from 'valibot';
import { entryKey } from '../../core/lists/identity';
import { ListRoundSchema, lotOf, type EntryResult } from '../../core/lists/list-round';
import { standingOf, type Standing } from '../../core/lists/standing';
import { ListEntrySchema } from '../../core/lists/word-list';
import { sharedList } from './page-data';
import { ENTRIES, entriesFor } from './page-games';

const ResultsSchema: v.GenericSchema<EntryResult[]> = v.array(
  v.object({
    ...ListEntrySchema.entries,
    word: v.string(),
    result: v.picklist(['found', 'helped', 'missed']),
  }),
);

const ProgressSchema = v.object({
  /** The pupil's, in this browser. */
  id: v.string(),
  name: v.string(),
  colourBlind: v.boolean(),
  /** The one being played, and those before it. */
  round: ListRoundSchema,
  earlier: v.array(ListRoundSchema),
  /** By round. */
  results: v.record(v.string(), ResultsSchema),
  /** The first word of the game on screen, and its moves so far. */
  playing: v.nullable(v.object({ word: v.string(), moves: v.array(v.unknown()) })),
  /** Counts the times that it was kept, so that a tab can tell when another has gone further. */
  saves: v.number(),
});

/** One pupil's play of one version of the list. */
export type Progress = v.InferOutput<typeof ProgressSchema>;

/** A list that is shared again with other words starts afresh; with a mended clue, it goes on. */
const VERSION = lotOf('', ENTRIES.map(entryKey).sort().join()).toString(36).slice(2);
const PREFIX = `adivina-la-palabra/${sharedList.id}/${VERSION}/`;

/** All that there is where the browser keeps nothing, as some do for a file. */
const inMemory = new Map<string, Progress>();

function stored(key: string): Progress[] {
  try {
    return [v.parse(ProgressSchema, JSON.parse(localStorage.getItem(key) ?? ''))];
  } catch {
    return [];
  }
}

function storedKeys(): string[] {
  try {
    return Object.keys(localStorage).filter((key) => key.startsWith(PREFIX));
  } catch {
    return [];
  }
}

/** Every pupil's, as the latest tab left it. */
export function allProgress(): Progress[] {
  const all = [...inMemory.values(), ...storedKeys().flatMap(stored)];
  all.sort((one, other) => one.saves - other.saves);
  return [...new Map(all.map((progress) => [progress.id, progress])).values()];
}

/** False when the browser will not keep it. */
export function saveProgress(progress: Progress): boolean {
  inMemory.set(progress.id, progress);
  try {
    localStorage.setItem(PREFIX + progress.id, JSON.stringify(progress));
    return true;
  } catch {
    return false;
  }
}

export const standingIn = (progress: Progress, round = progress.round): Standing =>
  standingOf(entriesFor(round.game), round, {
    rounds: [...progress.earlier, progress.round],
    resultsIn: (id) => progress.results[id] ?? [],
  });
