import { expect } from 'vitest';
import { fold } from '../../src/core/words/letters';
import { realScout } from './context';
import { MISSES } from './player';

// Whole games, from the menu to their ending: the same in Electron, Chromium and the package.

export async function winAdivina(player, length, difficulty = 'Modo libre') {
  await player.start(length, difficulty);
  const secret = player.secret();
  await player.guess(MISSES[length][0], secret);
  await player.heading('¡Has ganado!');
  expect(await player.page.locator('dialog dfn').textContent()).toBe(secret);
  expect((await player.page.locator('dialog .definition').textContent()).length).toBeGreaterThan(
    24,
  );
  return secret;
}

export async function readFullDefinition(player, word) {
  await player.click('Ver definición completa');
  await player.sees(`Primera acepción de prueba de ${word}.`);
  await player.click('Cerrar');
}

export async function readAnalysis(player) {
  await player.click('Analizar partida');
  await player.heading('Frente al entrenador');
}

export async function winAhorcado(player) {
  await player.click('Ahorcado', 'Un jugador', 'Empezar');
  await player.ready();
  await player.sees('Te quedan 8 intentos');
  await player.page.keyboard.type([...new Set(fold(player.secret()))].join(''));
  await player.heading('¡Has ganado!');
}

export async function gridLetters({ page }) {
  const cells = page.getByRole('group', { name: 'Cuadro' }).getByRole('button');
  return (await cells.evaluateAll((all) => all.map((cell) => cell.ariaLabel)))
    .join('')
    .toLowerCase();
}

export async function bestWordOnGrid(player) {
  return realScout().bestWord(await gridLetters(player));
}

/** Plays every person's turn with the best word, or passes, until the ranking shows. */
export async function finishCazaletras(player, { judged = false, skip = null } = {}) {
  const { page } = player;
  const ranking = page.getByRole('heading', { name: 'Clasificación' });
  const ownTurn = ranking.or(page.getByText('forma una palabra'));
  for (;;) {
    // The computer pauses before each of its words.
    while (skip && !(await ownTurn.count())) await skip(1).then(() => page.waitForTimeout(100));
    await ownTurn.waitFor();
    if (await ranking.count()) return;
    const before = await gridLetters(player);
    const word = await bestWordOnGrid(player);
    if (word) await player.enter(word);
    else await player.click('Paso');
    if (word && judged) await player.click('Sí, vale');
    await expect.poll(() => gridLetters(player)).not.toBe(before);
  }
}

export async function playCazaletras(player) {
  await player.click('Cazaletras');
  await player.page.getByLabel('Rondas').fill('1');
  await player.click('Empezar');
  await finishCazaletras(player);
}
