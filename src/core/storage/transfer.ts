export const MAX_IMPORT_MB = 50;

export type TransferFailure =
  | { reason: 'too-large' | 'unreadable' | 'empty' | 'not-an-export' | 'cut-short' | 'newer' }
  | { reason: 'damaged-game'; number: number }
  | { reason: 'damaged-settings' | 'cannot-write' };

export type ImportResult =
  { added: number; known: number; saved: boolean } | { failure: TransferFailure };

export type ExportResult = { games: number } | { failure: TransferFailure };
