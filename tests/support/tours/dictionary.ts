export default async (player, { stop, visit }) => {
  const { page, click, sees } = player;
  async function search(name, text, expected) {
    await page.getByLabel('Buscar una palabra').fill(text);
    await sees(expected);
    await stop(name);
  }

  await visit('dictionary', ['Diccionario'], 'elige un tema');
  await visit('dictionary-topic', ['Animales'], 'abeja');
  await search('dictionary-found', 'aguilas', 'es una forma de');
  await visit('dictionary-full', ['Ver definición completa'], 'Primera acepción');
  await search('dictionary-senses', 'cura', 'la cura');
  await search('dictionary-phrase', 'te echo de menos', 'locución');
  await search('dictionary-verb', 'fuimos', 'pretérito perfecto simple de ser');
  await visit('conjugation', ['Conjugar'], 'Formas no personales');
  await page.keyboard.press('Escape');
  await search('dictionary-near-miss', 'sielo', '¿Querías decir');
  await player.toMenu();

  await player.challenge('cocina');
  await player.guess('sabana', 'cocina');
  await sees('¡Has ganado!');
  await visit('entry-spellings', ['Buscar SABANA'], 'Nivel');
  await player.toMenu();

  await click('5 letras');
  await page.getByLabel('Básico').check();
  await page.getByLabel('Tema').selectOption({ label: 'Deportes, juegos y fiestas' });
  await page.getByLabel('Con pista').check();
  await sees('no contará');
  await stop('difficulty-chosen');
  await visit('play-with-clue', ['5 minutos'], 'Nivel básico');
};
