import { test } from 'vitest';
import { launch } from './launch';

test('a refusal says why, and an inflected challenge is announced and explained', async () => {
  const player = await launch();
  const { page } = player;
  await player.click('Retos');
  await page.getByLabel('Palabra (5 a 7 letras)').fill('cantó');
  await player.click('Crear el código');
  await player.sees('La palabra del reto es «cantó»');
  await page.getByLabel('Pega el código').fill(await page.locator('code').textContent());
  await player.click('Jugar el reto');
  await player.ready();
  await player.sees('es una forma de otra');
  for (const [word, help] of [
    ['hazlo', 'Los verbos con pronombre no cuentan.'],
    ['senor', '¿Querías decir «SEÑOR»?'],
  ]) {
    await player.enter(word);
    await player.alerts(`no está en el diccionario. Escribe una palabra válida. ${help}`);
    for (let left = word.length; left > 0; left--) await page.keyboard.press('Backspace');
  }
  await player.guess('osito', 'canto');
  await player.sees('forma de «cantar»');
});
