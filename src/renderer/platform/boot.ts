import type { Boot } from '../../bridge/channels';
import type { PlayerSummary } from '../../core/players/names';
import { request } from './bridge';

let current: Boot;

/** What main said when the page loaded. */
export const boot = (): Boot => current;

export async function loadBoot(): Promise<Boot> {
  return (current = await request('app:boot', null));
}

export function notePlayers(players: PlayerSummary[]): void {
  current = { ...current, players };
}
