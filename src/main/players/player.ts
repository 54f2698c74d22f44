import type { PlayerSummary } from '../../core/players/names';
import { DEFAULT_SETTINGS, type Settings } from '../../core/players/settings';
import type { Keeping } from '../store/collection';
import { GameLog } from '../store/game-log';
import { PLAYER_KINDS, PROFILE, SETTINGS, type Profile } from '../store/kinds';
import { Preferences } from '../store/preferences';
import { RecordFolder } from '../store/record-folder';

/** All that one person keeps, in a folder of their own. */
export class Player {
  readonly folder: RecordFolder;
  readonly profile: Preferences<Profile>;
  readonly preferences: Preferences<Settings>;
  readonly games: GameLog;

  constructor(
    readonly id: string,
    path: string,
    keeping: Keeping,
  ) {
    this.folder = new RecordFolder(path, PLAYER_KINDS, keeping);
    this.profile = new Preferences(this.folder, PROFILE);
    this.preferences = new Preferences(this.folder, SETTINGS);
    this.games = new GameLog(this.folder);
  }

  get settings(): Settings {
    return { ...DEFAULT_SETTINGS, ...this.preferences.chosen };
  }

  /** The name is empty until one is given. */
  get summary(): PlayerSummary {
    const { name = '', aliases = [] } = this.profile.chosen;
    return { id: this.id, name, aliases };
  }

  /** Reads what the menu needs, which does not grow with the history. */
  async open(): Promise<void> {
    await Promise.all([this.preferences.ready(), this.games.open()]);
  }
}
