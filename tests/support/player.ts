import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from 'vitest';
import { encodeChallenge } from '../../src/core/games/adivina/challenges/challenge-code';
import { fold } from '../../src/core/words/letters';
import { nullIfMissing } from '../../src/main/files/failures';
import { secretOf } from './records';

/** Accepted words that are never secrets. */
export const MISSES = {
  5: ['gatos', 'tiene', 'niños', 'mesas', 'dijes', 'comen'],
  6: ['perros', 'tienen', 'libros', 'comian', 'playas', 'vuelan'],
  7: ['errores', 'caminos', 'tenemos', 'abuelos', 'pintaba', 'jugaban'],
};

function savedIn(file) {
  try {
    const lines = readFileSync(file, 'utf8').split('\n');
    // The last line may be one that is being written.
    return lines.slice(1, -1).map(JSON.parse);
  } catch (error) {
    return nullIfMissing(error) ?? [];
  }
}

/** Plays through the screen, as a person does. Only `secret` peeks, at the saved game. */
export function playerOf(page, dataFolder) {
  page.setDefaultTimeout(15_000);
  const errors = [];
  page.on('pageerror', (error) => errors.push(String(error)));
  page.on('console', (message) => message.type() === 'error' && errors.push(message.text()));

  const button = (name) =>
    page.getByRole('button', { name: typeof name === 'string' ? new RegExp(`^${name}`) : name });
  const player = {
    page,
    dataFolder,
    errors,
    button,
    async click(...names) {
      for (const name of names) await button(name).last().click();
    },
    sees: (text) => page.locator('main, dialog, notice-list').getByText(text).first().waitFor(),
    heading: (name) => page.getByRole('heading', { name }).waitFor(),
    alerts: (text) => page.getByRole('alert').filter({ hasText: text }).waitFor(),
    ready: () => page.locator('letter-input input:focus').waitFor({ state: 'attached' }),
    rows: () =>
      page
        .locator('.board .row')
        .evaluateAll((rows) => rows.map((row) => row.textContent.replace(/\s/g, ''))),
    scoredRows: () => page.locator('.board .row:has([role=img])').count(),
    async enter(word) {
      await page.keyboard.type(word);
      await page.keyboard.press('Enter');
    },
    async guess(...words) {
      for (const word of words) {
        const before = await player.scoredRows();
        await player.enter(fold(word));
        await expect.poll(player.scoredRows).toBe(before + 1);
      }
    },
    async start(length, difficulty = 'Modo libre') {
      await player.click(`${length} letras`, difficulty);
      await player.ready();
    },
    /** Starts a game with a known secret, from the menu. */
    async challenge(word, limit = null) {
      await player.click('Retos');
      await page.getByLabel('Pega el código').fill(encodeChallenge({ word, limit }));
      await player.click('Jugar el reto');
      await player.ready();
    },
    async toMenu() {
      while (!(await page.locator('menu-screen').count())) {
        const close = page.locator('dialog.modal').getByRole('button', { name: 'Cerrar' });
        await (
          (await close.count()) ? close : page.getByRole('button', { name: 'Volver', exact: true })
        ).click();
      }
      await button('Ajustes').waitFor();
    },
    /** Leaves a game of each length half done, from the menu and back to it. */
    async leaveGames(...lengths) {
      for (const length of lengths) {
        await player.start(length, '5 minutos');
        await player.guess(MISSES[length][0]);
        await player.toMenu();
      }
    },
    /** From the menu to the new player's. */
    async addPlayer(name) {
      await player.click('Cambiar de jugador', 'Añadir jugador');
      await page.getByLabel('Nombre', { exact: true }).fill(name);
      await player.click('Crear');
      await page.locator('.nameplate', { hasText: name }).waitFor();
    },
    async giveUp() {
      await player.click('Rendirse', 'Sí, me rindo');
      await button('Jugar de nuevo').waitFor();
    },
    /** Every player's records of a kind as they are on disk, the latest first. */
    saved(kind) {
      const folder = join(dataFolder, 'players');
      const records = readdirSync(folder)
        .flatMap((owner) =>
          savedIn(join(folder, owner, `${kind}.jsonl`)).map((record) => ({ ...record, owner })),
        )
        .sort((a, b) => b.stamp - a.stamp);
      return records.filter(
        ({ id }, index) => records.findIndex((other) => other.id === id) === index,
      );
    },
    savedGames: () => player.saved('unfinished'),
    secret: () => secretOf(player.savedGames()[0]),
    async seconds() {
      const [minutes, seconds] = (await page.getByRole('timer').textContent()).split(':');
      return minutes * 60 + Number(seconds);
    },
  };
  return player;
}
