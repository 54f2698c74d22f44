import { pasteList } from '../lists';

/** Misspells a list's phrase, leaves and goes on; then learns in English. */
export default async function listReview(player, { stop, visit }) {
  const { page, click, sees } = player;
  await pasteList(player, 'Viajes', 'la agencia de viajes: Vende billetes\nla jirafa: giraffe');
  await click('Guardar');
  await page.getByLabel('Repasar').check();
  await click('Empezar');
  await page.locator('.answer input:focus').waitFor();
  await player.enter('ajencia de biajes');
  await sees('Va «g» donde pusiste «j».');
  await player.enter('ajencia de viajes');
  await player.alerts('Todavía no');
  await stop('review-slip');
  await visit('list-review-under-way', ['Volver'], 'llevas 0 de 2');
  await click('Continuar');
  await sees('giraffe');

  await player.toMenu();
  await click('Ajustes');
  await page.getByLabel('Mostrar el inglés').check();
  await player.toMenu();
  await click('Mis palabras', 'Aprender palabras nuevas');
  await page.getByLabel('La palabra en inglés').check();
  await stop('new-words-options');
  await visit('new-word-senses', ['Empezar'], 'Nivel');
  for (let place = 1; place <= 5; place++) {
    await page.locator('.place').getByText(`${place} de 10`).waitFor();
    await click('Siguiente');
  }
  await page.locator('.asked[lang=en]').waitFor();
  await stop('new-word-english');
}
