import { pasteList } from '../lists';
import { write } from '../spelling';

export default async function spelling(player, { stop, visit }) {
  const { page, click, sees, toMenu } = player;
  await visit('spelling-choice', ['Ortografía'], 'Mis puntos débiles');
  await visit('play-spelling', ['G y J', 'Empezar'], '1 de 10');
  await toMenu();
  await pasteList(player, 'Examen del viernes', 'árbol\ntuvo\nvergüenza\ntejer\njirafa\ncantaba');
  await click('Guardar');
  await page.getByLabel('Ortografía').check();
  await visit('play-spelling-list', ['Empezar'], '1 de 6');
  await write(player, 'arvol');
  await stop('play-spelling-miss');
  for (const typed of ['árbol', 'tubo']) await write(player, typed);
  await stop('play-spelling-alike');
  for (const typed of ['tuvo', 'vergüenza', 'tejer', 'jirafa', 'cantaba', 'árbol', 'tuvo']) {
    await write(player, typed);
  }
  await sees('4 de 6 a la primera');
  await stop('play-spelling-over');
  await toMenu();
  await visit(
    'spelling-household',
    ['Mis listas', 'Examen', 'Quién las escribe bien'],
    'vergüenza',
  );
  await toMenu();
  await visit('spelling-progress', ['Ortografía', 'Mis reglas'], 'Llanas con tilde');
  await click('Volver');
  await page.getByLabel('Dictado').check();
  await visit('play-dictation', ['Empezar'], /Escucha y escribe|Mira la palabra/);
  if (await player.button('No puedo oírla').count()) await click('No puedo oírla');
  await page.locator('.spelling-glimpse.covered').waitFor();
  await stop('play-dictation-covered');
}
