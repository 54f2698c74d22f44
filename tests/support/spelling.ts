import { expect } from 'vitest';

export const answerOf = ({ page }) => page.getByLabel('Tu respuesta');

/** Types with the keyboard alone, and waits for the next field or the ending. */
export async function write(player, text) {
  const field = await player.page.locator('.answer input:focus').elementHandle();
  await player.page.keyboard.insertText(text);
  await player.page.keyboard.press('Enter');
  await field.waitForElementState('hidden');
}

/** The words of the round in progress, from its saved game. */
export async function roundWords(player) {
  await player.page.locator('.answer input:focus').waitFor();
  await expect.poll(() => player.savedGames()[0]?.setup.game).toBe('ortografia');
  return player.savedGames()[0].setup.items.map(({ word }) => word);
}
