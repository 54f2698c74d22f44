import { DEFAULT_SETTINGS, type Settings } from '../../core/players/settings';
import { GameLog } from '../store/game-log';
import { PLAYER_KINDS, PROFILE, SETTINGS } from '../store/kinds';
import { Preferences } from '../store/preferences';
import type { Saver } from '../store/saver';
import { RecordFolder } from '../store/record-folder';

/** Whose games were stored before there were several players. */
export const FIRST_PLAYER = 'first';

/** It names the player's folder. */
export const PLAYER_ID = /^(?:first|[0-9a-f]{12})$/;

/** All that one person keeps, in a folder of their own. */
export class Player {
  readonly folder: RecordFolder;
  readonly profile: Preferences<{ name: string }>;
  readonly preferences: Preferences<Settings>;
  readonly games: GameLog;

  constructor(
    readonly id: string,
    path: string,
    saver: Saver,
  ) {
    this.folder = new RecordFolder(path, PLAYER_KINDS, saver);
    this.profile = new Preferences(this.folder, PROFILE);
    this.preferences = new Preferences(this.folder, SETTINGS);
    this.games = new GameLog(this.folder);
  }

  get settings(): Settings {
    return { ...DEFAULT_SETTINGS, ...this.preferences.chosen };
  }

  /** Reads what the menu needs, which does not grow with the history. */
  async open(): Promise<void> {
    await Promise.all([this.preferences.ready(), this.games.open()]);
  }
}
