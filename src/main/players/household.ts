import { rename, rm } from 'node:fs/promises';
import { basename, join } from 'node:path';
import { accept, refuse, type Decision } from '../../core/values/decision';
import {
  checkNames,
  freeName,
  isSameName,
  MAX_PLAYERS,
  tidyName,
  type PlayerRefusal,
  type PlayerSummary,
} from '../../core/players/names';
import { NoticeError } from '../../core/storage/notice';
import { nullIfMissing, patiently, writeFailureOf } from '../files/failures';
import type { Keeping } from '../store/collection';
import { namesIn } from '../store/folder-names';
import { newId, PLAYER_ID } from '../store/ids';
import type { Cleanup } from '../store/saver';
import { Player } from './player';

const DELETED = '.deleted';

/** Everyone who plays on this computer. There is always someone. */
export class Household {
  private readonly members = new Map<string, Player>();
  private chosen: Player | null = null;

  constructor(
    private readonly folder: string,
    private readonly keeping: Keeping,
    private readonly lastPlayer: () => string | undefined,
  ) {}

  async open(): Promise<void> {
    const names = await namesIn(this.folder, this.keeping.saver.report);
    await Promise.all(names.filter((name) => PLAYER_ID.test(name)).map((id) => this.admit(id)));
    for (const { id, folder } of [...this.members.values()]) {
      if (await folder.wasEmpty()) await this.dismiss(id)().catch(() => undefined);
    }
    for (const name of names) if (name.endsWith(DELETED)) await this.erase(name);
  }

  /** A household with nobody gets a player, who has no folder until they store something. */
  async keepSomeone(): Promise<void> {
    if (this.members.size === 0) await this.admit(newId());
  }

  get players(): Player[] {
    return [...this.members.values()];
  }

  /** Until someone is chosen, whoever played last, or else the first. */
  get current(): Player {
    return this.chosen ?? this.get(this.lastPlayer() ?? '') ?? (this.players[0] as Player);
  }

  get mustChoose(): boolean {
    return !this.chosen && this.members.size > 1;
  }

  /** In alphabetical order. Whoever has given no name has a number. */
  get summaries(): PlayerSummary[] {
    const taken = this.players.map(({ summary }) => summary.name);
    const numbered = () => taken[taken.push(freeName('', taken)) - 1] ?? '';
    return this.players
      .map(({ summary }) => ({ ...summary, name: summary.name || numbered() }))
      .sort((a, b) => a.name.localeCompare(b.name, 'es', { numeric: true }));
  }

  get(id: string): Player | undefined {
    return this.members.get(id);
  }

  nameOf({ id }: Player): string {
    return this.summaries.find((player) => player.id === id)?.name ?? '';
  }

  /** The player of a folder, which need not exist yet. */
  async admit(id: string, name = id): Promise<Player> {
    const player = this.members.get(id) ?? new Player(id, join(this.folder, name), this.keeping);
    this.members.set(id, player);
    await player.profile.ready();
    return player;
  }

  async choose(id: string): Promise<void> {
    const player = this.members.get(id) ?? this.current;
    await player.open();
    this.chosen = player;
  }

  /** Gives a folder to whoever has stored nothing yet, or a second player would take their place. */
  private async keepEveryone(): Promise<void> {
    for (const { id, name } of this.summaries) await this.get(id)?.profile.change({ name });
  }

  async add(typed: string): Promise<Decision<string, PlayerRefusal>> {
    if (this.players.length >= MAX_PLAYERS) return refuse({ reason: 'too-many-players' });
    const id = newId();
    const name = this.checked(id, typed);
    if ('refusal' in name) return name;
    await this.keepEveryone();
    await (await this.admit(id)).profile.change({ name: name.accepted });
    return accept(id);
  }

  async rename(id: string, typed: string): Promise<Decision<string, PlayerRefusal>> {
    const name = this.checked(id, typed);
    if ('accepted' in name) await this.get(id)?.profile.change({ name: name.accepted });
    return name;
  }

  async remove(id: string): Promise<void> {
    const { saver } = this.keeping;
    const player = this.get(id);
    if (!player || this.members.size === 1) return;
    // The next start would merge a journal or an old file in again, and the player with it.
    await saver.flush();
    if (saver.cleanups.size > 0) {
      throw new NoticeError({ kind: 'cannot-delete', cause: saver.lastFailure ?? 'other' });
    }
    await saver.alone(async () => {
      await this.discard(player).catch((error: unknown) => {
        throw new NoticeError({ kind: 'cannot-delete', cause: writeFailureOf(error) });
      });
      this.dismiss(id);
    });
    await this.current.open();
  }

  /** Stops keeping a player, and returns what erases their folder. */
  dismiss(id: string): Cleanup {
    const player = this.get(id);
    player?.folder.close();
    this.members.delete(id);
    if (this.chosen === player) this.chosen = null;
    return async () => player && this.discard(player);
  }

  /** The folder is renamed first, so that a kill leaves the player whole or gone. */
  private async discard({ folder: { path } }: Player): Promise<void> {
    await patiently(() => rename(path, path + DELETED)).catch(nullIfMissing);
    await this.erase(basename(path) + DELETED);
  }

  private checked(id: string, typed: string): Decision<string, PlayerRefusal> {
    const name = tidyName(typed);
    const others = this.summaries.filter((player) => player.id !== id);
    const twin = others.filter((other) => isSameName(other.name, name));
    const refusal = checkNames([...twin.map((other) => other.name), name]);
    return refusal ? refuse(refusal) : accept(name);
  }

  /** What cannot be erased now is tried again at the next start. */
  private erase(name: string): Promise<void> {
    return rm(join(this.folder, name), { recursive: true, force: true }).catch(() => undefined);
  }
}
