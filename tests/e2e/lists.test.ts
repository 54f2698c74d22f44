import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { previewOf, resultsOf } from '../support/lists';
import { FAR_OFF_CELL, workbookOf } from '../support/workbook';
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
    ['lejos.xlsx', workbookOf({ Hoja: FAR_OFF_CELL }), 'celdas muy alejadas'],
    ['roto.xlsx', workbookOf({ Hoja: FRUIT }).subarray(0, 300), 'está dañado'],
    ['hinchado.xlsx', workbookOf({ Hoja: ' '.repeat(31e6) }), 'demasiado grande'],
    ['enorme.csv', Buffer.alloc(5 * 2 ** 20 + 1), 'más de 5 MB'],
  ]) {
    await open(first, name, bytes);
    await first.alerts(message);
  }
  await open(first, 'Frutas.xlsx', workbookOf({ Notas: [['nada']], Fruta: FRUIT }));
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

  await second.click('Volver', 'Descartar los cambios', 'Frutas', 'Editar', 'Quitar la fila 1');
  await second.page.getByLabel('Nombre de la lista').fill('Cítricos');
  await second.page.getByLabel('Palabras').fill('naranja, lima');
  await second.click('Guardar');
  await second.heading('Cítricos 3 palabras');
  await second.click('Eliminar', 'Eliminar la lista');
  await second.sees('Tus palabras, en clase y en casa');
});
