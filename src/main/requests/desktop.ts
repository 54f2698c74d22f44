import type { Settings } from '../../core/players/settings';

/** What a save dialog says of a file that is no copy of the progress. */
export interface FileKind {
  title: string;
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
  /** Without asking about what is unsaved. */
  quit(): void;
}
