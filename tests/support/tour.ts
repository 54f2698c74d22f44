import { readdirSync } from 'node:fs';
import { basename } from 'node:path';
import { fromRoot } from '../../scripts/paths';

/** Each file in `tours/` is a part. It starts on the menu of a new player, and may end anywhere. */
export const TOUR_PARTS = readdirSync(fromRoot('tests/support/tours')).map((file) =>
  basename(file, '.ts'),
);

/** Walks one part, and calls `stop(name)` on each of its screens and dialogs. */
export async function tour(part, player, stop) {
  const visit = async (name, buttons, text) => {
    await player.click(...buttons);
    await player.sees(text);
    await stop(name);
  };
  const { default: walk, startsAlone } = await import(`./tours/${part}.ts`);
  // With company a name stands above every screen, and leaves it less room.
  if (!startsAlone) await player.addPlayer('María Guadalupe');
  await walk(player, { stop, visit });
}
