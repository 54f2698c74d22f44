import { expect, test } from 'vitest';
import { lexicon } from '../support/context';
import { launch } from './launch';

test('with no network, «Diccionario» explains words, follows links and browses', async () => {
  const player = await launch();
  const { page, click, sees, wikcionario } = player;
  const first = page.getByRole('article').first();
  const isFirst = (word) => expect.poll(() => first.locator('dfn').textContent()).toBe(word);
  const search = (text) => page.getByLabel('Buscar una palabra').fill(text);
  wikcionario.respond = (response) => response.destroy();

  await click('Diccionario');
  await sees('elige un tema');
  await page.keyboard.type('Tuvieron');
  await sees('tuvieron: ellos, ellas o ustedes, pretérito perfecto simple de tener');
  await isFirst('tener');
  for (const [text, word] of Object.entries({ ojos: 'ojo', PORQUE: 'porque', agua: 'agua' })) {
    await search(text);
    await isFirst(word);
    expect(await first.textContent()).toContain(lexicon.entry(word).definition);
  }
  expect(await first.innerText()).toMatch(/^el agua\s+a·gua\s+sustantivo femenino\s+Nivel básico/);
  expect(await first.locator('.syllables strong').textContent()).toBe('a');

  await first.getByRole('link').first().focus();
  await page.keyboard.press('ArrowRight');
  const linked = await first.getByRole('link').nth(1).textContent();
  await page.keyboard.press('Enter');
  await isFirst(lexicon.meaning(linked.toLowerCase()).word);
  await click('Volver a «agua»');
  await isFirst('agua');

  await search('jente');
  await click('gente');
  await isFirst('gente');
  await search('r2d2');
  await sees('solo con letras del español');

  await search('');
  await click('Animales');
  await page.getByLabel('Avanzado').check();
  const animals = lexicon.entries({ topic: 'animales', level: 'avanzado' });
  await sees(`${animals.length} palabras`);
  await click('Mostrar más');
  await expect
    .poll(() => page.locator('article dfn').allTextContents())
    .toEqual(animals.slice(0, 20).map(({ word }) => word));

  const link = page.getByRole('article').nth(15).getByRole('link').first();
  await link.scrollIntoViewIfNeeded();
  const place = await link.boundingBox();
  await link.click();
  await click('Volver a la lista');
  await expect.poll(() => link.boundingBox()).toEqual(place);
  expect(await link.evaluate((element) => element === document.activeElement)).toBe(true);

  expect(wikcionario.requests).toEqual([]);
  await click('Ver definición completa');
  await player.alerts('No hay conexión');
});

test('a verb is conjugated, and English is shown and searched only once it is asked for', async () => {
  const { page, click, sees } = await launch();
  const search = (text) => page.getByLabel('Buscar una palabra').fill(text);
  const first = page.getByRole('article').first();

  await click('Diccionario');
  await search('tuve');
  await sees('tuve: yo, pretérito perfecto simple de tener');
  expect(await first.innerText()).not.toContain('En inglés');
  await first.getByRole('button', { name: 'Conjugar' }).click();
  const present = page.getByRole('table', { name: /^presente$/i });
  expect(await present.getByRole('row', { name: /^vos / }).innerText()).toMatch(/tenés/);
  expect(await present.locator('mark').allTextContents()).toEqual(['g', 'ie', 'ie', 'ie']);
  await page.keyboard.press('Escape');
  await search('butterfly');
  await sees('«butterfly» no está en el diccionario');

  await click('Volver', 'Ajustes');
  await page.getByLabel('Mostrar el inglés').check();
  await click('Volver', 'Diccionario');
  await search('butterfly');
  await sees('En inglés: butterfly');
  expect(await first.locator('dfn').textContent()).toBe('mariposa');
});

test('the level, topic and clue are kept, and mark the game', async () => {
  const before = await launch();
  await before.click('5 letras');
  await before.page.getByLabel('Básico').check();
  await before.page.getByLabel('Tema').selectOption({ label: 'Animales' });
  await before.page.getByLabel('Con pista').check();
  await before.click('Volver', 'Salir');
  await before.exited;

  const player = await launch({ profile: before.profile });
  await player.start(5);
  await player.sees('Nivel básico · Animales');
  await player.guess('gatos');
  const entry = lexicon.secret(player.secret());
  expect(entry).toMatchObject({ level: 'básico', topic: 'animales' });
  await player.sees(entry.definition);
  await player.guess(entry.word);
  await player.click('Menú', 'Estadísticas');
  await player.sees('para marcar tu primer tiempo');
});
