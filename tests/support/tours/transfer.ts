import { sampleOf } from '../format-samples';

export const startsAlone = true;

export default async function transfer(player, { stop, visit }) {
  const { page, click, sees } = player;
  await player.start(5);
  await player.guess('gatos');
  await player.toMenu();
  await player.chooseFile(sampleOf(2, 'export.json'));
  await visit('import', ['Ajustes', 'Importar'], 'Revisa adónde va');
  await page.getByLabel('Destino de Iñaki').selectOption({ label: 'Juntar con Jugador 1' });
  await sees('solo si es la misma persona');
  await stop('import-joining');
  await visit('import-done', ['Importar'], 'Lista nueva «Frutas»');
  await visit('import-joined', ['Importar'], 'Otra importación juntó');
  await page.getByLabel('Destino de Iñaki').selectOption({ label: 'Un jugador nuevo' });
  await sees('si se juntaron por error');
  await stop('import-separating');
  await click('Cancelar');
  await click('Deshacer');
  await player.alerts('Importación deshecha.');
}
