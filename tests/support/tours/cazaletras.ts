import { bestWordOnGrid, finishCazaletras, gridLetters } from '../whole-games';

export default async function cazaletras(player, { stop, visit }) {
  const { page, click, sees, toMenu } = player;
  await click('Cazaletras', ...Array(4).fill('Añadir jugador'));
  await page.getByLabel('Rondas').fill('1');
  await stop('cazaletras-setup');
  await click('Empezar');
  await player.ready();
  await player.enter(await bestWordOnGrid(player));
  await sees('María Guadalupe suma');
  await page.keyboard.type((await gridLetters(player)).slice(0, 12));
  await stop('play-cazaletras');
  await visit('play-cazaletras-judging', ['Enviar'], '¿Vale de todos modos?');
  await click('No, probar otra', 'Paso');
  await sees('Cuadro 2 de 6');
  await finishCazaletras(player);
  await stop('play-cazaletras-ranking');
  await toMenu();
  await visit('stats-cazaletras', ['Estadísticas', 'Cazaletras'], 'las diez mejores');
}
