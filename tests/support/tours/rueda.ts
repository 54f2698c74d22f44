import { ringPlayer } from '../ring-player';

export default async function rueda(player, { stop, visit }) {
  const { page, click, sees, toMenu } = player;
  const { answer, wordAt } = ringPlayer(player);
  await visit('ring-setup', ['De la A a la Z'], 'La rueda del día');
  await click('Empezar');
  await sees('Empieza por A');
  await answer(wordAt(0), 'Empieza por B');
  await answer('paso', 'Empieza por C');
  await answer('carpeta', 'Empieza por D');
  await stop('play-ring');
  await player.giveUp();
  await stop('play-ring-ending');
  await toMenu();
  await click('De la A a la Z');
  await page.getByLabel('Dos jugadores o equipos').check();
  await page.getByLabel('5 minutos').check();
  await stop('ring-setup-duo');
  await click('Empezar');
  await sees('Empieza por A');
  await answer(wordAt(0), 'Empieza por B');
  await answer('bxbxbx', 'Turno de Jugador 1');
  await stop('play-ring-duo');
  await player.giveUp();
  await stop('play-ring-duo-ending');
  await toMenu();
  await visit('stats-ring', ['Estadísticas', 'De la A a la Z'], 'Mejor rueda');
}
