export const startsAlone = true;

export default async function household(player, { stop, visit }) {
  const { page, click, sees, guess, toMenu } = player;
  const winToday = async (...misses) => {
    await click('Palabra del día');
    await player.heading('Calendario');
    await click('5 letras');
    await player.ready();
    await guess(...misses, player.secret());
    await sees('¡Has ganado!');
  };

  await stop('menu-alone');
  await winToday('gatos', 'mesas');
  await toMenu();
  await visit('players-one', ['Cambiar de jugador'], 'Cada jugador tiene');
  await visit('players-new', ['Añadir jugador'], 'Hasta');
  await page.keyboard.press('Escape');
  await toMenu();
  for (const name of ['Íñigo', 'María Guadalupe']) await player.addPlayer(name);
  await winToday('tiene');
  await stop('play-with-nameplate');
  await toMenu();
  await player.leaveGames(6, 7);
  await sees('racha de 1 día');
  await stop('menu-fullest');
  await visit('at-home', ['En casa'], 'La semana');
  await toMenu();
  await visit('players', ['Cambiar de jugador'], 'Íñigo');
  await visit('players-editing', ['Editar'], 'Hecho');
  await visit('players-erase', ['Eliminar a María'], 'No se puede deshacer');
  await click('Eliminar sin copia');
  await page.locator('.welcome').waitFor();
  await stop('players-welcome');
}
