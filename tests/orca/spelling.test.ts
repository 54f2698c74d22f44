import { expect, test } from 'vitest';
import { pasteList } from '../support/lists';
import { launchUnderOrca } from './orca';

test('«Ortografía» reads its sentence with a gap, and teaches after a miss', async () => {
  const player = await launchUnderOrca();
  const { choose, hears, send } = player;
  await player.stopReading();
  await pasteList(player, 'Viernes', 'cantaba\ngaraje');
  await player.click('Guardar');
  await player.page.getByLabel('Ortografía').check();
  await choose('Empezar');
  const question = await hears(/Tu respuesta.*hueco.*b o v/);
  expect(question).not.toMatch(/cantaba/i);
  send('cantava');
  await hears(/Se escribe «cantaba».*Va «b».*terminaciones.*para seguir/);
  send('cantaba');
  expect(await hears(/hueco.*g o j/)).not.toMatch(/garaje/i);
  send('garaje');
  await hears('¡Bien! «garaje»');
});
