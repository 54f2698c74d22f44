export default async function ahorcado(player, { stop, visit }) {
  const { page, click, sees, toMenu } = player;
  await visit('ahorcado-modes', ['Ahorcado'], 'Dos jugadores');
  await visit('ahorcado-solo', ['Un jugador'], 'Ocultar la pista');
  await click('Empezar');
  await player.ready();
  await page.keyboard.type('aekwx');
  await stop('play-ahorcado');
  await toMenu();
  await visit('ahorcado-duo', ['Ahorcado', 'Dos jugadores'], 'Palabra secreta');
  await page.getByLabel('Palabra secreta').fill('electroencefalograma');
  await click('Empezar');
  await player.ready();
  await page.keyboard.type('eaomkwxzñqu');
  await sees('Te queda 1 intento');
  await stop('play-ahorcado-long');
  await page.keyboard.type('y');
  await sees('Has perdido');
  await stop('play-ahorcado-lost');
  await toMenu();
  await visit('stats-ahorcado', ['Estadísticas', 'Ahorcado'], 'Último marcador');
}
