import type { WriteFailure } from './notice';

/** About 600,000 games. It bounds the export too, so that whatever is exported imports. */
export const MAX_EXPORT_MB = 250;

export type TransferFailure =
  | { reason: 'too-large' | 'unreadable' | 'empty' | 'not-an-export' | 'cut-short' | 'newer' }
  | { reason: 'damaged-game' | 'damaged-record'; number: number }
  | { reason: 'damaged-settings' | 'too-many-players' | 'too-much-to-export' }
  | { reason: 'cannot-write'; cause: WriteFailure };

export interface ImportSummary {
  /** Games that are new here, or that go further than the copy that was here. */
  added: number;
  known: number;
  /** Games played on both computers, of which only one result can count. */
  setAside: number;
  /** `kept` counts the settings that differ and were chosen later on this computer. */
  settings: { applied: number; kept: number };
  /** Words with new answers or marks in the review. */
  words: number;
  lists: { updated: number; deleted: number };
  newPlayers: number;
  saved: boolean;
}

export type ImportResult = ImportSummary | { failure: TransferFailure };

/** `lacks` names a file that could not be read, so that the copy is not whole. */
export type ExportResult = { games: number; lacks?: string } | { failure: TransferFailure };
