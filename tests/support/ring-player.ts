/** Plays «De la A a la Z» through its field. Only `wordAt` peeks, at the saved game. */
export const ringPlayer = (player) => ({
  wordAt: (place, side = 0) => player.savedGames()[0].setup.rings[side][place].wanted.answer,
  /** Types wherever the focus is, as someone with no mouse would, and waits for a text. */
  async answer(text, then) {
    await player.page.locator('.answer input:focus').waitFor();
    await player.page.locator('[type=submit]:not([aria-disabled])').waitFor();
    await player.page.keyboard.insertText(text);
    await player.page.keyboard.press('Enter');
    await player.sees(then);
  },
});
