export default async function coach(player, { stop, visit }) {
  const { page, click, sees } = player;
  await visit('other-game', ['Estadísticas', 'Analizar otra partida'], 'Intentos, en orden');
  await page.getByLabel('Intentos').fill('paisaje\nrecitar\nfuriosx\ntortuga');
  await page.getByLabel('Respuesta').fill('tortuga');
  await visit('other-game-refused', [/^Analizar$/], 'no está en el diccionario');
  await page.getByLabel('Intentos').fill('paisaje\nrecitar\nfurioso\ntortuga');
  await click(/^Analizar$/);
  await sees('Frente al entrenador');
  await stop('other-report');
}
