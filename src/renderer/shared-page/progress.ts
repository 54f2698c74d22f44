import * as v from 'valibot';
import { ListRoundSchema, type EntryResult } from '../../core/lists/list-round';
import { ListEntrySchema } from '../../core/lists/word-list';
import { sharedList } from './page-data';

const ResultsSchema: v.GenericSchema<EntryResult[]> = v.array(
  v.object({
    ...ListEntrySchema.entries,
    word: v.string(),
    result: v.picklist(['found', 'helped', 'missed']),
  }),
);

const ProgressSchema = v.object({
  name: v.string(),
  colourBlind: v.boolean(),
  round: ListRoundSchema,
  results: ResultsSchema,
  /** Those of the whole list, while the missed ones are played again. */
  firstResults: v.nullable(ResultsSchema),
  /** The first word of the game on screen, and its moves so far. */
  playing: v.nullable(v.object({ word: v.string(), moves: v.array(v.unknown()) })),
});

export type Progress = v.InferOutput<typeof ProgressSchema>;

const KEY = `adivina-la-palabra/${sharedList.id}`;

/** Null also where the browser keeps nothing, as some do for a file. */
export function loadProgress(): Progress | null {
  try {
    return v.parse(ProgressSchema, JSON.parse(localStorage.getItem(KEY) ?? ''));
  } catch {
    return null;
  }
}

/** False when the browser will not keep it. */
export function saveProgress(progress: Progress): boolean {
  try {
    localStorage.setItem(KEY, JSON.stringify(progress));
    return true;
  } catch {
    return false;
  }
}
