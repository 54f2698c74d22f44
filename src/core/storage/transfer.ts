import * as v from 'valibot';
import { textUpTo } from '../values/schema-parts';
import type { WriteFailure } from './notice';

/** About 600,000 games. It bounds the export too, so that whatever is exported imports. */
export const MAX_EXPORT_MB = 250;

export type TransferFailure =
  | { reason: 'too-large' | 'unreadable' | 'empty' | 'not-an-export' | 'cut-short' | 'newer' }
  | { reason: 'damaged-game' | 'damaged-record'; number: number }
  | { reason: 'damaged-settings' | 'too-many-players' | 'same-destination' | 'too-much-to-export' }
  | { reason: 'cannot-write' | 'cannot-store'; cause: WriteFailure };

export interface Failed {
  failure: TransferFailure;
}

/** How many records of each sort. A sort with none is left out. */
export type Amounts = Partial<
  Record<'games' | 'answers' | 'marks' | 'notes' | 'rounds' | 'settings' | 'other', number>
>;

/** `lacks` names a file that could not be read, so that the copy is not whole. */
export type ExportResult = { has: Amounts; lists: number; lacks?: string } | Failed;

/** Destinations that are no player or list of this computer. Any other is the id of one. */
export const AS_NEW = 'new';
export const LEFT_OUT = 'skip';

const Id = textUpTo(40);

/** Where each player and list of a copy goes, by its id there. */
export const ImportChoicesSchema = v.object({
  players: v.record(Id, Id),
  lists: v.record(Id, Id),
  /** The lists that get back the words which were removed from them here. */
  restore: v.array(Id),
  /** The people whose records are taken out of the other players who hold them. */
  separate: v.array(Id),
});

export type ImportChoices = v.InferOutput<typeof ImportChoicesSchema>;

export interface Holder {
  id: string;
  name: string;
  has: Amounts;
}

export interface PlayerInCopy {
  id: string;
  name: string;
  has: Amounts;
  /** The id here of the player who is known to be the same person. */
  sameAs: string | null;
  /** Whether that rests on an earlier import, which joined the two. */
  wasJoined: boolean;
  /** The players here who hold some of their records, as a wrong join leaves them. */
  holders: Holder[];
}

export interface ListInCopy {
  id: string;
  name: string;
  words: number;
  /** What it would do to the same list here; null if this computer never had it. */
  here: { added: number; changed: number; removed: number } | 'deleted' | null;
}

/** What a copy holds and where it would go. Nothing has been written yet. */
export interface ImportPreview {
  players: PlayerInCopy[];
  lists: ListInCopy[];
  ownPlayers: { id: string; name: string; isIdle: boolean }[];
  ownLists: { id: string; name: string }[];
  defaults: ImportChoices;
}

export interface PlayerNews {
  name: string;
  /** The name that they had here, if the copy changed it. */
  formerName?: string;
  isNew: boolean;
  came: Amounts;
  /** Games played on both computers, of which only one result counts. */
  setAside: number;
  /** Settings that differ, and that were also changed here. */
  keptSettings: number;
  /** The words that now have a note from each computer. */
  noteClashes: string[];
  /** What other players held of theirs, and no longer do. */
  takenFrom: Holder[];
}

export interface ListNews {
  name: string;
  isNew: boolean;
  added: number;
  changed: number;
  /** The entries that now have a text from each computer. */
  clashes: string[];
  hasNameClash: boolean;
}

/** What an import did. It names only the players and lists of which there is something to say. */
export interface ImportSummary {
  players: PlayerNews[];
  lists: ListNews[];
  canUndo: boolean;
  saved: boolean;
}

/** `kept` counts what was changed after the import, and so stays. */
export type UndoResult = { kept: number; saved: boolean } | Failed;
