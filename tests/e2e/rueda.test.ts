import { expect, test } from 'vitest';
import { fold } from '../../src/core/words/letters';
import { ringPlayer } from '../support/ring-player';
import { launch } from './launch';

const LETTERS = [...'ABCDEFGHIJLMNÑOPQRSTUVXYZ'];
const lead = (place) => new RegExp(`(Empieza por|Contiene la) ${LETTERS[place]} `);

async function restarted(first) {
  await first.kill();
  const player = await launch({ profile: first.profile });
  await player.click('Continuar');
  return player;
}

test('the daily ring is played to its end across a restart, keeps the streak, and its miss is due', async () => {
  const first = await launch();
  await first.click('De la A a la Z', 'La rueda del día');
  await first.sees(lead(0));
  const words = LETTERS.map((_, place) => ringPlayer(first).wordAt(place));
  await ringPlayer(first).answer('axxxxxxxxxx', `Era «${words[0]}»`);
  await first.click('Paso');
  await first.sees(lead(2));

  const player = await restarted(first);
  const { answer } = ringPlayer(player);
  await player.sees(lead(2));
  for (let place = 2; place < 25; place++) {
    await answer(fold(words[place]), `¡Bien! «${words[place]}»`);
    if (fold(words[place]) !== words[place]) await player.sees(/Lleva (tilde|diéresis)/);
  }
  await player.sees(lead(1));
  await answer(words[1], '¡Has ganado!');
  expect(await player.page.locator('.ending .word-list dfn').allTextContents()).toEqual(words);
  await player.click('Compartir');
  const copied = () => player.app.evaluate(({ clipboard }) => clipboard.readText());
  await expect.poll(copied).toMatch(/De la A a la Z.*\n24 de 25\n⬛🟩🟩🟩🟩\n(🟩{5}\n?){4}$/u);
  await player.click('Menú');
  await player.sees('racha de 1 día');
  await player.sees('1 para repasar');
});

test('two play their rings to the end across a restart', async () => {
  const first = await launch();
  await first.click('De la A a la Z');
  await first.page.getByLabel('Dos jugadores o equipos').check();
  await first.click('Empezar');
  await first.sees('Turno de Equipo A');
  const rings = [0, 1].map((side) =>
    LETTERS.map((_, place) => ringPlayer(first).wordAt(place, side)),
  );
  await ringPlayer(first).answer('axxxxxxxxxx', 'Turno de Equipo B');

  const player = await restarted(first);
  for (const word of [...rings[1], ...rings[0].slice(1)]) {
    await ringPlayer(player).answer(word, `¡Bien! «${word}»`);
  }
  await player.heading('¡Gana Equipo B!');
  await player.sees('Equipo A: 24 · Equipo B: 25');
});
