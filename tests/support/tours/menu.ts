export default async function menu(player, { stop, visit }) {
  const { sees, toMenu } = player;
  await stop('menu');
  await visit('stats-empty', ['Estadísticas'], 'Aún no has terminado');
  await toMenu();
  await visit('settings', ['Ajustes'], 'Tu progreso');
  await toMenu();
  await visit('help', ['Cómo se juega'], 'nunca es un plural');
  await visit('help-coach', ['Entrenador'], 'Habilidad, de 0 a 99');
  await visit('help-ahorcado', ['Ahorcado'], 'Cada raya');
  await visit('help-cazaletras', ['Cazaletras'], 'Pedro Reina');
  await toMenu();
  await visit('about', ['Acerca de'], 'modelo de lenguaje');
  await toMenu();
  await player.leaveGames(5, 6);
  await sees('Otra partida a medias');
  await stop('menu-continue');
  // The farewell's timer would close the window in the middle of the checks.
  await player.page.evaluate(() => {
    const { setTimeout: real } = window;
    window.setTimeout = (call, ms, ...rest) => (ms >= 1000 ? 0 : real(call, ms, ...rest));
  });
  await visit('goodbye', ['Salir'], '¡Hasta pronto!');
}
