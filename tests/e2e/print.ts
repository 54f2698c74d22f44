import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { writeLists } from '../../scripts/bench/glossary-lists';
import { scratchFolder } from '../support/folders';
import { launch } from './launch';

/** Opens the app on these lists, by name. A PDF is noted in `opened`, and no viewer starts. */
export async function launchWithLists(lists) {
  const profile = scratchFolder();
  await writeLists(profile, lists);
  const player = await launch({ profile });
  await player.app.evaluate(({ shell }) => {
    globalThis.opened = [];
    shell.openPath = async (path) => (globalThis.opened.push(path), '');
    shell.openExternal = async (url) =>
      void globalThis.opened.push(decodeURI(new URL(url).pathname));
  });
  return player;
}

export async function savePdf(player, path = join(scratchFolder(), 'hoja.pdf')) {
  await player.chooseFile(path);
  await player.click('Guardar PDF');
  await player.alerts('Se ha guardado');
  return path;
}

/** The text of each page, as another program reads it. */
export const pagesIn = (path) =>
  execFileSync('pdftotext', ['-raw', path, '-'], { encoding: 'utf8' })
    .split('\f')
    .slice(0, -1)
    .map((page) => page.replace(/\s+/g, ' '));
