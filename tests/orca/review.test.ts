import { expect, test } from 'vitest';
import { launchUnderOrca } from './orca';

test('the review reads its question without the answer, and corrects a wrong one', async () => {
  const player = await launchUnderOrca();
  const { choose, hears, send } = player;
  await player.stopReading();
  await player.challenge('barco');
  await player.click('Rendirse', 'Sí, me rindo', 'Menú', 'Mis palabras');
  await choose('Repasar');
  const question = await hears(/Tu respuesta.*5 letras/);
  expect(question).toContain('agua');
  expect(question).not.toMatch(/barco/i);
  send('buque');
  await hears(/existe, pero buscamos otra palabra. Empieza por B/);
  send('bote');
  await hears(/Siguiente.*Era «barco»/);
  await player.click('Siguiente');
  await hears('Tu respuesta');
  send('barco');
  await hears('¡Correcto!');
});
