import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { lexicon } from '../support/context';
import { previewOf, resultsOf } from '../support/lists';
import { withFarCell, workbookOf } from '../support/workbook';
import { launch } from './launch';
import { chooseFile } from './main-process';

const FRUIT = [
  ['pineapple', 'la piña', 3],
  ['lemon', 'limón', 3],
  ['kiwi', 'kiwi 2', 4],
];

test('a workbook becomes a list, whose round outlasts a restart and whose page opens as a list', async () => {
  const first = await launch();
  const open = ({ page }, name, buffer) =>
    page.getByLabel('Abrir un archivo').setInputFiles({ name, buffer, mimeType: '' });
  await first.click('Mis listas', 'Nueva lista');
  for (const [name, bytes, message] of [
    ['lejos.xlsx', workbookOf({ Hoja: withFarCell('Z', 1048576) }), 'celdas muy alejadas'],
    ['roto.xlsx', workbookOf({ Hoja: FRUIT }).subarray(0, 300), 'está dañado'],
    ['hinchado.xlsx', workbookOf({ Hoja: ' '.repeat(31e6) }), 'demasiado grande'],
    ['enorme.csv', Buffer.alloc(5 * 2 ** 20 + 1), 'más de 5 MB'],
  ]) {
    await open(first, name, bytes);
    await first.alerts(message);
  }
  await open(first, 'Frutas.xlsx', workbookOf({ Notas: [['nada']], Fruta: FRUIT }));
  await first.click('Guardar');
  await first.alerts('elige una hoja');
  await first.page.getByLabel('El libro tiene varias hojas').selectOption({ label: 'Fruta' });
  await first.sees('Fila 3, «kiwi 2». «2» no es una letra del español.');
  const clue = first.page.getByRole('textbox', { name: 'Pista 2' });
  await clue.fill('x'.repeat(161));
  await first.click('Guardar');
  await first.alerts('corrige o quita las filas marcadas');
  await clue.fill('');
  await first.page.keyboard.type('Muy ácido');
  const entries = [
    ['la piña', 'pineapple'],
    ['limón', 'Muy ácido'],
  ];
  expect(await previewOf(first)).toEqual(entries);
  await first.click('Guardar');
  await first.heading('Frutas');
  expect(await first.page.locator('main').textContent()).not.toMatch(/piña|limón/);

  const file = join(first.profile, 'lista.html');
  await chooseFile(first, file);
  await first.click('Compartir');
  await first.alerts('Se ha guardado');
  await first.page.getByLabel('Si se pide').check();
  await first.click('Empezar');
  await first.heading('1 de 2');
  await first.guess('gato');
  await first.toMenu();
  await first.click('Mis listas', 'Frutas', 'Empezar');
  const question = first.page.getByRole('dialog', { name: 'Tienes una ronda a medias' });
  await question.getByRole('button', { name: 'Continuar' }).click();
  await expect.poll(async () => (await first.rows())[0]).toBe('GATO');
  await first.click('Rendirse', 'Sí, me rindo', 'Siguiente');
  await first.heading('2 de 2');
  await first.guess('gatos');
  await first.kill();

  const second = await launch({ profile: first.profile });
  await second.click('Continuar');
  await second.heading('2 de 2');
  await second.click('Ver la pista');
  await second.sees('Muy ácido');
  await second.guess('limón');
  await second.click('Ver el resumen');
  await expect.poll(() => resultsOf(second)).toEqual(['la piña: Fallada', 'limón: Con pista']);
  await second.click('Ir a la lista');
  await second.page.getByLabel('Repasar').check();
  await second.click('Empezar');
  await second.sees('pineapple');

  await second.toMenu();
  await second.click('Mis listas');
  const dataTransfer = await second.page.evaluateHandle(
    (text) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([text], 'lista.html'));
      return transfer;
    },
    readFileSync(file, 'utf8'),
  );
  await second.page.locator('lists-screen').dispatchEvent('drop', { dataTransfer });
  await expect.poll(() => previewOf(second)).toEqual(entries);
  expect(await second.page.getByLabel('Nombre de la lista').inputValue()).toBe('Frutas');

  await second.click('Guardar');
  await second.heading('Ya tienes la lista «Frutas»');
  await second.click('Añadirlas a esa lista');
  await second.heading('Frutas 2 palabras');

  await second.click('Editar', 'Quitar la fila 1');
  await second.page.getByLabel('Nombre de la lista').fill('Cítricos');
  await second.page.getByLabel('Palabras').fill('naranja, lima');
  await second.click('Guardar');
  await second.heading('Cítricos 3 palabras');
  await second.click('Eliminar', 'Eliminar la lista');
  await second.sees('Tus palabras, en clase y en casa');
});

test('the editor holds one list, to which pasting, files, typing and the game’s own words add', async () => {
  const player = await launch();
  const { page, click } = player;
  const box = page.getByLabel('Palabras');
  const open = (name, text) =>
    page
      .getByLabel('Abrir un archivo')
      .setInputFiles({ name, buffer: Buffer.from(text), mimeType: '' });
  const words = async () => (await previewOf(player)).map(([written]) => written);
  await click('Mis listas', 'Nueva lista');
  await box.fill('girafa: Es alta\nxoxal');
  await open('Más.csv', 'Palabra;Pista\nel papa;Vive en Roma\nla papa;Patata');
  await page.getByRole('textbox', { name: 'Pista 1' }).fill('Tiene el cuello largo');
  await box.fill('jirafa: Es alta\nxoxal');
  await box.press('Control+End');
  await page.keyboard.type('\nsol: Astro');
  await expect
    .poll(() => previewOf(player))
    .toEqual([
      ['jirafa', 'Tiene el cuello largo'],
      ['xoxal', ''],
      ['sol', 'Astro'],
      ['el papa', 'Vive en Roma'],
      ['la papa', 'Patata'],
    ]);

  await click('Guardar');
  await player.heading('1 palabra no tiene pista');
  await click('Escribir las pistas');
  await page.locator('[aria-label="Pista 2"]:focus').waitFor();
  await page.keyboard.type('Inventada');
  for (const [supply, count] of [
    ['De un tema', 20],
    ['De una regla', 35],
  ]) {
    await page.getByLabel(supply).check();
    await page
      .getByLabel(supply === 'De un tema' ? 'Tema' : 'Regla de ortografía', { exact: true })
      .waitFor();
    await click('Añadir a la lista');
    await expect.poll(words).toHaveLength(count);
  }
  await click('Guardar');
  await player.heading('Más 35 palabras');

  await click('Volver', 'Nueva lista');
  await box.fill('el coche / el carro\nel zumo / el jugo');
  await click('Guardar');
  await player.alerts('marca la tuya');
  await page.locator('[aria-label="Lectura 1"]:focus').waitFor();
  await page.getByLabel('Lectura 2').check();
  await expect.poll(words).not.toEqual(['el coche / el carro', 'el zumo / el jugo']);
  await box.fill('sol y astro\nmar y agua');
  await page.getByText('Separadores').click();
  await page.getByLabel('Entre palabra y pista').selectOption({ label: 'Otro signo' });
  await page.getByLabel('Signo antes de la pista').pressSequentially(' y ');
  await expect
    .poll(() => previewOf(player))
    .toEqual([
      ['sol', 'astro'],
      ['mar', 'agua'],
    ]);

  await box.fill('');
  const long = lexicon.accepted(7).slice(0, 2622);
  await open('Larga.csv', long.map((word, row) => `${word};clue ${row}`).join('\r\n'));
  await expect
    .poll(() => page.locator('.list-preview tbody tr').count(), { timeout: 60_000 })
    .toBe(2622);
  await page.locator('.list-save').getByRole('button').click();
  // The accepted words have no tildes.
  await click('Guardar sin corregir');
  await player.heading('Larga 2622 palabras');
});
