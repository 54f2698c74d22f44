import { existsSync } from 'node:fs';
import { rename } from 'node:fs/promises';
import { join } from 'node:path';
import { patiently } from '../files/failures';
import { parseJson } from '../files/json';
import type { Upgrader } from '../store/collection';
import { idFrom, newId } from '../store/ids';
import { absorbFormat1Files, eraseRetiredFiles } from './format-1-files';
import { FIRST_PLAYER, standingLines } from './format-2';
import { upgraded } from './list';
import type { MigratingStore, UpgradeContext } from './migration';

/** The first player's id follows from the computer's, which is random, so a kill cannot change it. */
export const upgradeContext = (store: MigratingStore): UpgradeContext => ({
  firstPlayer: () => idFrom(store.computerId, FIRST_PLAYER),
  players: () => store.household.summaries,
});

/** Since format 2 the files have stayed where they are, and each is upgraded when it is read. */
export const upgraderOf =
  (store: MigratingStore): Upgrader =>
  (kind, lines, version) => {
    const context = upgradeContext(store);
    // With its header lost a file may be of either format, and a current record passes unchanged.
    const from = Math.max(2, version ?? 2);
    const texts = new Map(lines.map((line) => [parseJson(line) ?? Symbol(), line]));
    return standingLines(kind, [...texts.keys()]).map((record) =>
      typeof record === 'symbol'
        ? (texts.get(record) ?? '')
        : JSON.stringify(upgraded({ player: null, kind, record }, from, context).record),
    );
  };

/** Gives the folder of format 2's first player an id. Where it cannot be renamed, it is used as it is. */
async function renameFirstPlayer(store: MigratingStore): Promise<void> {
  const folderOf = (name: string) => join(store.folder, 'players', name);
  if (!existsSync(folderOf(FIRST_PLAYER))) return;
  const heir = upgradeContext(store).firstPlayer();
  await store.saver.flush();
  const id = store.household.get(heir) ? newId() : heir;
  const name = await patiently(() => rename(folderOf(FIRST_PLAYER), folderOf(id))).then(
    () => id,
    () => FIRST_PLAYER,
  );
  await store.household.admit(id, name);
}

/**
 * Takes over what earlier formats left in other places of the data folder, whose `names` are given.
 * Each step is whole or not done, and may be done again, so a kill leaves work for the next start.
 */
export async function migrateFolder(
  store: MigratingStore,
  names: readonly string[],
): Promise<void> {
  await renameFirstPlayer(store);
  await absorbFormat1Files(store, names, upgradeContext(store));
}

/** Erases what a migration kept of a player who has been deleted. */
export async function eraseLeftoversOf(id: string, store: MigratingStore): Promise<void> {
  const isGone = !store.household.get(id);
  if (isGone && id === upgradeContext(store).firstPlayer()) await eraseRetiredFiles(store.folder);
}
