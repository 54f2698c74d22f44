import { expect } from 'vitest';

/** From the menu to the board. `options` are the labels of radio buttons. */
export async function startVariant(player, name, ...options) {
  await player.click('Variantes', name);
  for (const option of options)
    await player.page.getByRole('radio', { name: option, exact: true }).check();
  await player.click('Empezar');
  await player.ready();
}

/** Types each word as it is written, and waits until it is saved. */
export async function playWords(player, ...words) {
  const moves = () => player.savedGames()[0]?.moves.length ?? 0;
  const ending = player.page.locator('dialog.ending');
  for (const word of words) {
    const before = moves();
    await player.enter(word);
    await expect
      .poll(async () => moves() > before || (await ending.count()) > 0, { timeout: 15_000 })
      .toBe(true);
  }
}

export const secretsOf = (player) => player.savedGames()[0].setup.secrets;

/** The secret of the open board of a run. */
export function openWord(player) {
  const [{ setup, moves }] = player.savedGames();
  return moves.findLast(({ next }) => next)?.next ?? setup.first;
}
