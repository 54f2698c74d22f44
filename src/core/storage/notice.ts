/** Something that went wrong outside the game. The renderer turns each into Spanish. */
export type Notice =
  | { kind: 'list-missing'; file: string }
  | { kind: 'list-damaged'; file: string; line: number | null }
  | { kind: 'file-damaged'; file: string; setAsideAs: string | null; recovered: number }
  | { kind: 'file-newer'; file: string }
  | { kind: 'file-unreadable'; file: string }
  | { kind: 'cannot-save' | 'cannot-delete'; cause: WriteFailure }
  | { kind: 'saved-again' | 'import-cut-short' }
  | { kind: 'unexpected'; trace?: string };

export type WriteFailure = 'full' | 'read-only' | 'in-use' | 'other';

/** An error that the player is to be told about. */
export class NoticeError extends Error {
  constructor(readonly notice: Notice) {
    super(JSON.stringify(notice));
  }
}
