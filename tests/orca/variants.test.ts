import { expect, test } from 'vitest';
import { fold } from '../../src/core/words/letters';
import { openWord, secretsOf } from '../support/variants';
import { launchUnderOrca } from './orca';

async function start(name) {
  const player = await launchUnderOrca();
  for (const button of ['Variantes', name, 'Empezar']) await player.choose(button);
  await player.hears(new RegExp(`Escribe una palabra.*${name}`));
  return player;
}

test('Con tildes is won by ear', async () => {
  const player = await start('Con tildes');
  const { hears, send } = player;
  send('árbol');
  await hears(/ÁRBOL: .*; L, /);
  send(secretsOf(player)[0]);
  await hears(/Has ganado.*(Aguda|Llana|Esdrújula|Hiato|Diéresis)/);
});

test('Cuádruple is won by ear, a board at a time', async () => {
  const player = await start('Cuádruple');
  const { hears, press, send } = player;
  const [first, ...others] = secretsOf(player).map(fold);
  send(first);
  await hears(/Tablero 1 resuelto.*Tablero 4/);
  press('question');
  await hears(/Tablero 1. Resuelto.*Te quedan 8 intentos/);
  for (const [index, word] of others.entries()) {
    send(word);
    await hears(index < 2 ? `Tablero ${index + 2} resuelto` : 'Has ganado');
  }
});

test('Contrarreloj is played by ear', async () => {
  const player = await start('Contrarreloj');
  const { choose, hears, send } = player;
  send(fold(openWord(player)));
  await hears(/Acertada en 1 intento.*1 palabra acertada. Nueva palabra/);
  await choose('Saltar');
  await hears(/Saltada: era .*Nueva palabra/);
  await choose('Rendirse');
  await choose('Sí, me rindo');
  expect(await hears(/Te has rendido.*1 palabra acertada/)).not.toContain('Nueva palabra');
});
