import type { Settings } from '../../core/players/settings';
import { request } from './bridge';
import { applySettings, settings } from './settings';

/** Takes effect at once, and is kept for the player. It stands apart because a shared page has no bridge. */
export function changeSettings(changes: Partial<Settings>): void {
  applySettings({ ...settings(), ...changes });
  void request('settings:change', changes);
}
