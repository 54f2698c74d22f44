import { symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { espeakVoices, record } from '../../src/main/speech/espeak';
import { scratchFolder } from '../support/folders';
import { pasteList } from '../support/lists';
import { answerOf, roundWords, write } from '../support/spelling';
import { playCazaletras } from '../support/whole-games';
import { launch } from './launch';

const onLinux = test.runIf(process.platform === 'linux');

const FRIDAY =
  `árbol, jirafa, cantaba, tuvo, dijeron, hierba, vergüenza, tejer, huevo, lápices, garaje,
  hervir, examen, búho, amarillo, leyendo, cebolla, Sevilla`.split(/,\s+/);

/** Notes the length and the loudest sample of each sound that the window plays, and cuts it short. */
const listen = ({ page }) =>
  page.evaluate(() => {
    window.played = [];
    const { start } = AudioBufferSourceNode.prototype;
    AudioBufferSourceNode.prototype.start = function () {
      const peak = this.buffer.getChannelData(0).reduce((most, sample) => Math.max(most, sample));
      window.played.push({ seconds: this.buffer.duration, peak });
      start.call(this, 0, 0, 0.05);
    };
  });

async function heard({ page }, count) {
  await page.waitForFunction((wanted) => window.played.length >= wanted, count);
  const sounds = await page.evaluate(() => window.played.splice(0));
  for (const { peak } of sounds) expect(peak).toBeGreaterThan(0.1);
  return sounds.map(({ seconds }) => seconds);
}

/** The same sound as eSpeak NG makes of that text: its WAV has a header of 44 bytes. */
async function lengthOf(text, options = {}) {
  const wav = await record({ text, voice: 'es', isSlow: false, ...options });
  return expect.closeTo((wav.length - 44) / 2 / 22_050, 2);
}

onLinux('eSpeak NG takes any text as text, and only its own voices', async () => {
  expect((await espeakVoices()).map(({ id }) => id)).toEqual(['es', 'es-419']);
  const wav = await record({ text: '--version [[a]]', voice: 'es', isSlow: false });
  expect(wav.subarray(0, 4).toString()).toBe('RIFF');
  expect(await record({ text: 'hola', voice: '--help', isSlow: false })).toBeNull();
});

onLinux('18 pasted words are dictated, taught, and shown to the household', async () => {
  const player = await launch();
  const { page, click, sees } = player;
  await listen(player);
  await pasteList(player, 'Viernes', FRIDAY.join('\n').replace('árbol', 'arbol'));
  await click('Guardar');
  await sees('En vez de «arbol»');
  await click('Corregir y guardar');
  await player.sees('«Sevilla»');
  await click('Guardar sin pistas');
  await page.getByLabel('Dictado').check();
  await click('Empezar');
  await sees('Escucha y escribe');
  await roundWords(player);
  const [{ sentence }] = player.savedGames()[0].setup.items;
  const word = await lengthOf('árbol');
  expect(await heard(player, 3)).toEqual([word, await lengthOf(sentence), word]);
  expect(await page.locator('body').innerHTML()).not.toMatch(/rbol/);

  await write(player, 'ARBOL');
  await sees('Las palabras llanas');
  for (const typed of ['árbol', 'girafa']) await write(player, typed);
  await sees('No tenemos una regla');
  for (const typed of FRIDAY.slice(1)) await write(player, typed.replace('hierba', 'yerba'));
  await sees('Otra oportunidad');
  for (const typed of ['árbol', 'jirafa']) await write(player, typed);
  await sees('16 de 18 a la primera');
  await sees('Sevilla');

  await player.toMenu();
  await click('Mis listas', 'Viernes', 'Quién las escribe bien');
  await page.getByRole('row', { name: 'jirafa Fallada' }).waitFor();
  await page.getByRole('row', { name: 'cantaba Bien' }).waitFor();
  await page.getByRole('row', { name: /^Sevilla Bien/ }).waitFor();
  await player.toMenu();
  await sees('2 para repasar');
});

onLinux('the words of a finished Cazaletras are said', async () => {
  const player = await launch();
  await listen(player);
  await playCazaletras(player);
  const cell = player.page.locator('.turns td:has(word-speaker)').first();
  const word = (await cell.locator('.whole-word').textContent()).trim().toLowerCase();
  await cell.getByLabel(`Escuchar «${word}»`).click();
  expect(await heard(player, 1)).toEqual([await lengthOf(word)]);
});

onLinux('an entry is said, and again slowly, in the voice chosen in «Ajustes»', async () => {
  const player = await launch();
  await listen(player);
  await player.click('Ajustes');
  await player.page.getByLabel('Voz que lee').selectOption({ label: 'eSpeak NG, de América' });
  await player.toMenu();
  await player.click('Diccionario');
  await player.page.getByLabel('Buscar una palabra').fill('cigüeña');
  await player.click('Escuchar «cigüeña»');
  expect(await heard(player, 1)).toEqual([await lengthOf('cigüeña', { voice: 'es-419' })]);
  await player.page
    .getByRole('article', { name: 'cigüeña', exact: true })
    .getByLabel('Escuchar despacio')
    .click();
  expect(await heard(player, 1)).toEqual([
    await lengthOf('cigüeña', { voice: 'es-419', isSlow: true }),
  ]);
});

onLinux(
  'with no voice there are no speakers, and a dictation shows the word and covers it',
  async () => {
    const programs = scratchFolder();
    const player = await launch({ env: { PATH: programs } });
    const { page, click, sees } = player;
    await click('Ortografía', 'Tildes');
    await page.getByLabel('Dictado').check();
    await click('Empezar');
    const [word] = await roundWords(player);
    await page.locator('.spelling-glimpse.covered').waitFor();
    await click('Ver otra vez');
    expect(await page.locator('.spelling-glimpse[aria-hidden]').textContent()).toBe(word);
    await page.keyboard.type('x');
    expect(await page.locator('.spelling-glimpse').textContent()).toBe('');
    await click('No lo sé');
    await sees('Escríbela bien');
    expect(await player.button('Escuchar').count()).toBe(0);

    await player.toMenu();
    await click('Ajustes');
    await sees('sudo apt install espeak-ng');
    symlinkSync('/usr/bin/espeak-ng', join(programs, 'espeak-ng'));
    await click('Buscar otra vez');
    await player.button('Probar la voz').waitFor();
  },
);

test('a round is played by keyboard alone, and nothing on the page spells the word', async () => {
  const player = await launch();
  const { page } = player;
  async function press(name) {
    const target = player.button(name).and(page.locator(':focus'));
    await player.button(name).waitFor();
    for (let tabs = 0; tabs < 40 && !(await target.count()); tabs++)
      await page.keyboard.press('Tab');
    await page.keyboard.press('Enter');
  }
  for (const name of ['Ortografía', 'LL e Y', 'Empezar']) await press(name);
  const words = await roundWords(player);
  for (const word of words) {
    await answerOf(player).waitFor();
    const spoken = await page.locator('#spelling-prompt .spelling-sentence').ariaSnapshot();
    expect(spoken).toContain('hueco');
    expect(spoken.toLowerCase().split(/[^\p{L}]+/u)).not.toContain(word);
    expect(await player.button('Escuchar').count()).toBe(0);
    await write(player, word);
  }
  await player.heading('¡Sin una falta!');
});
