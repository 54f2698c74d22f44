import { sampleOf } from '../format-samples';
import { pasteList } from '../lists';
import { ringPlayer } from '../ring-player';
import { write } from '../spelling';

const WORDS = `árbol;Tiene tronco y ramas
barco;Va por el mar
jirafa;Animal de cuello largo
naranja;Da el zumo del desayuno`;

export const startsAlone = true;

/** The screens that teach, where a long name has to fit too. */
export default async function householdLearning(player, { stop, visit }) {
  const { page, click, sees, toMenu } = player;
  const begin = async (game) => {
    await click('Mis listas', 'Viernes');
    await page.getByLabel(game).check();
    await click('Empezar');
  };
  await pasteList(player, 'Viernes', WORDS);
  await click('Guardar');
  await sees('Para casa');
  await toMenu();
  await begin('Ortografía');
  await write(player, 'árbol');
  await toMenu();
  await player.addPlayer('María Guadalupe');

  await visit('shared-daily', ['Palabra del día'], 'Calendario');
  await toMenu();
  await visit('shared-new-word', ['Mis palabras', 'Aprender palabras nuevas', 'Empezar'], 'Nivel');
  await toMenu();
  await begin('Ortografía');
  await write(player, 'arvol');
  await stop('play-shared-spelling');
  for (const typed of ['árbol', 'barco', 'jirafa', 'naranja', 'árbol']) await write(player, typed);
  await toMenu();
  await visit('shared-spelling-household', ['Mis listas', 'Viernes', 'Quién las'], 'jirafa');
  await visit('shared-print', ['Volver', 'Imprimir'], 'Horizontales');
  await toMenu();

  await begin('De la A a la Z');
  await ringPlayer(player).answer('árbol', 'Empieza por B');
  await stop('play-shared-ring-list');
  await click('Rendirse');
  await visit('play-shared-ring-list-over', ['Sí, me rindo'], 'Ver el resumen');
  await toMenu();

  await player.chooseFile(sampleOf(2, 'export.json'));
  await visit('shared-import', ['Ajustes', 'Importar'], 'Revisa adónde va');
}
