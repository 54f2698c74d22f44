import { join } from 'node:path';
import { ChosenSettingsSchema } from '../../core/play/game-schemas';
import { DEFAULT_SETTINGS, type Settings } from '../../core/players/settings';
import { History } from './history';
import { Preferences } from './preferences';
import { RecordFile, type Report } from './record-file';
import { SavedGames } from './saved-games';

/** Everything that a player keeps. docs/stored-data.md describes the files. */
export class Store {
  readonly preferences: Preferences<Settings>;
  readonly history: History;
  readonly saves: SavedGames;
  private settling: Promise<void> | undefined;

  constructor(
    private readonly folder: string,
    private readonly report: Report,
  ) {
    this.preferences = new Preferences<Settings>(this.file('settings'), ChosenSettingsSchema);
    this.history = new History(this.file('history'));
    this.saves = new SavedGames(join(folder, 'games'), this.history, report);
  }

  get settings(): Settings {
    return { ...DEFAULT_SETTINGS, ...this.preferences.chosen };
  }

  file(name: string): RecordFile {
    return new RecordFile(
      join(this.folder, `${name}.jsonl`),
      `adivina-la-palabra/${name}`,
      this.report,
    );
  }

  /** Reads what the menu needs, which does not grow with the history. */
  async open(): Promise<void> {
    await Promise.all([this.preferences.load(), this.saves.load()]);
  }

  /** Reads the history too, and files away any game that had finished when the app last stopped. */
  ready(): Promise<void> {
    return (this.settling ??= this.history.ready().then(() => this.saves.archiveFinished()));
  }
}
