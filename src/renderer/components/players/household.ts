import { html, nothing, render } from 'lit';
import { User } from 'lucide';
import type { PlayerSummary } from '../../../core/players/names';
import { icon } from '../buttons';
import { boot, notePlayers } from '../../platform/boot';
import { request } from '../../platform/bridge';

export const isShared = (): boolean => boot().players.length > 1;

export const playerName = (): string =>
  boot().players.find(({ id }) => id === boot().player)?.name ?? '';

/** Whoever is playing first. Empty for someone who plays alone. */
export function householdNames(): string[] {
  const others = boot().players.filter(({ id }) => id !== boot().player);
  return isShared() ? [playerName(), ...others.map(({ name }) => name)] : [];
}

/** Names the player above every screen, once there is more than one. */
export const nameplate = document.createElement('div');

export function showPlayers(players: PlayerSummary[]): void {
  notePlayers(players);
  const name = isShared() && playerName();
  document.documentElement.classList.toggle('shared', Boolean(name));
  const plate = html`<aside class="nameplate" aria-label="Jugador">
    ${icon(User)}<bdi>${name}</bdi>
  </aside>`;
  render(name ? plate : nothing, nameplate);
}

/** Reloading leaves nothing of the last player in the page. */
export async function switchTo(id: string): Promise<void> {
  await request('players:choose', id);
  location.reload();
}
