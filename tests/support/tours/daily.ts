export default async function daily(player, { stop, visit }) {
  const { page, click, sees, guess } = player;
  await click('Palabra del día');
  await player.heading('Calendario');
  await click('5 letras');
  await player.ready();
  await stop('play-first');
  await guess('gatos', player.secret());
  await sees('¡Has ganado!');
  await stop('play-daily-won');
  await visit('daily', ['Volver'], 'Acertada en 2 intentos');
  await page.locator('.day[aria-current]').click();
  await stop('daily-day');
  await click('Cerrar');
  await visit('menu-streak', ['Volver'], 'racha de 1 día');
  await click('Palabra del día');
  await player.heading('Calendario');
  await click('De la A a la Z', 'Rendirse', 'Sí, me rindo');
  await sees('Jugar la de hoy de 6 letras');
  await stop('play-daily-ring-over');
}
