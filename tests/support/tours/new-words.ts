/** Learns five words about food, and mistakes the first among four. */
export default async function newWords(player, { stop, visit }) {
  const { page, click, sees } = player;
  await visit('new-words', ['Mis palabras', 'Aprender palabras nuevas'], 'Hoy, 10 palabras');
  await player.toMenu();
  await click('Diccionario', 'Comida', 'Aprender palabras de este tema');
  await page.getByRole('checkbox', { name: 'Comida', checked: true }).waitFor();
  await page.getByLabel('5', { exact: true }).check();
  await sees('Hoy, 5 palabras');
  await visit('new-word-shown', ['Empezar'], 'Nivel');

  const words = [];
  const place = page.locator('.place');
  const current = async () => words[parseInt(await place.textContent()) - 1];
  while (words.length < 5) {
    await place.getByText(`${words.length + 1} de 5`).waitFor();
    words.push(await page.locator('.lesson article').first().getAttribute('aria-label'));
    await click('Siguiente');
  }
  for (let count = 0; count < 5; count++) {
    await sees('¿Cuál de estas es?');
    const right = page.getByRole('button', { name: await current(), exact: true });
    if (count === 0) {
      await stop('new-word-choices');
      await page
        .locator('.choice')
        .filter({ hasNotText: await current() })
        .first()
        .click();
      await sees('Era «');
      await stop('new-word-mistaken');
    } else await right.click();
    await click('Siguiente');
  }
  await player.toMenu();
  await visit('new-words-under-way', ['Mis palabras', 'Aprender palabras nuevas'], 'llevas 0 de 5');
  await click('Continuar');
  for (let count = 0; count < 5; count++) {
    await page.locator('.answer input:focus').waitFor();
    await player.enter(await current());
    await click('Siguiente');
  }
  await sees('¡5 palabras nuevas!');
  await stop('new-words-summary');
  await visit('new-words-done', ['Terminar'], 'Por hoy ya está');
}
