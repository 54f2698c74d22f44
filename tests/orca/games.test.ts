import { test } from 'vitest';
import { fold } from '../../src/core/words/letters';
import { bestWordOnGrid, gridLetters } from '../support/whole-games';
import { launchUnderOrca } from './orca';

test('the main game is won by ear', async () => {
  const player = await launchUnderOrca();
  const { choose, hears, press, send } = player;
  await choose('5 letras');
  await choose('Modo libre');
  await hears(/Escribe una palabra.*5 letras/);
  send('senor');
  await hears('no está en el diccionario');
  press('Left');
  await hears('Quinta letra: R');
  press('ctrl+BackSpace');
  await hears('Fila borrada');
  send('niños');
  await hears(/NIÑOS: N, .*; S, /);
  press('question');
  await hears('Te quedan 5 intentos');
  press('Escape');
  await hears(/En pausa.*Continuar/);
  press('Return');
  await player.ready();
  const secret = player.secret();
  send(fold(secret));
  await hears(new RegExp(`Has ganado.* ${secret}\\W`));
  await choose('Menú');
  await hears('Menú principal');
});

test('Ahorcado is won by ear', async () => {
  const player = await launchUnderOrca();
  const { choose, hears, type } = player;
  await choose('Ahorcado');
  await choose('Un jugador');
  await choose('Empezar');
  await hears(/Escribe una letra.*\d letras.*Te quedan 8 intentos. Pista: /);
  const letters = [...new Set(fold(player.secret()))];
  const last = letters.pop();
  for (const letter of letters) {
    type(letter);
    await hears(`La ${letter.toUpperCase()} está.`);
  }
  type(last);
  await hears(/Has ganado.*Sin ningún fallo/);
});

test('Cazaletras is played to its end by ear', async () => {
  const player = await launchUnderOrca();
  const { choose, hears, send, page } = player;
  await choose('Cazaletras');
  await page.getByLabel('Rondas').fill('1');
  await choose('Empezar');
  await hears(/Forma una palabra.*Turno de Jugador 1. Letras: /);
  send((await gridLetters(player)).slice(0, 7));
  await hears('Vale de todos modos');
  await choose('No, probar otra');
  await player.ready();
  send(await bestWordOnGrid(player));
  await hears(/Jugador 1 suma.*Turno de Jugador 2/);
  await choose('Paso');
  await hears('Jugador 2 pasa');
  await choose('Paso');
  await hears(/Clasificación.*Gana Jugador 1/);
});
