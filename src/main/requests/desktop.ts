import type { Sheet } from '../../core/paper/sheet';
import type { Settings } from '../../core/players/settings';
import type { PaperSize } from '../../core/values/paper-size';

/** What a save dialog says of a file that is no copy of the progress. */
export interface FileKind {
  title: string;
  button?: string;
  type: { name: string; extensions: string[] };
}

/** What only the desktop can do. */
export interface Desktop {
  isTestBuild: boolean;
  copy(text: string): Promise<void>;
  openLink(address: string): Promise<void>;
  applyLook(look: Pick<Settings, 'theme' | 'textSize'>): void;
  /** Null when the player cancels. */
  chooseExportFile(suggestedName: string, kind?: FileKind): Promise<string | null>;
  chooseImportFile(): Promise<string | null>;
  /** The ISO code of the system's region, or empty. */
  country(): string;
  /** Null when it could not be drawn. */
  drawPdf(sheet: Sheet, size: PaperSize): Promise<Uint8Array | null>;
  /** In the system's own program for it. False when there is none. */
  openFile(path: string): Promise<boolean>;
  /** Without asking about what is unsaved. */
  quit(): void;
}
