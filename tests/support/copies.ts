import { expect } from 'vitest';
import { exportTo } from '../../src/main/transfer/export';
import { Importer } from '../../src/main/transfer/importer';
import { fileWith } from './format-samples';

/** Exports a computer's current player, or `'all'`, and gives the file's path. */
export async function copyOf({ store }, whose = store.household.current) {
  const path = fileWith('');
  expect(await exportTo(path, store, whose)).toHaveProperty('has');
  return path;
}

/** Imports a file with the default choices, as changed by `choose(choices, preview)`. */
export async function importFile(path, store, choose = () => undefined) {
  const importer = new Importer(store);
  const preview = await importer.open(path);
  if (preview.failure) return preview;
  const choices = structuredClone(preview.defaults);
  choose(choices, preview);
  const result = await importer.confirm(choices);
  return Object.defineProperties(result, {
    preview: { value: preview },
    undo: { value: () => importer.undo() },
  });
}

/** For `choose`: everyone in the copy goes to this player. */
export const into = (player) => (choices) => {
  for (const id of Object.keys(choices.players)) choices.players[id] = player.id;
};

export async function gamesByName({ store: { household } }) {
  await Promise.all(household.players.map(({ games }) => games.ready()));
  return Object.fromEntries(
    household.summaries.map(({ id, name }) => [name, household.get(id).games.finished.length]),
  );
}
