import { writeFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { ROOT } from '../../scripts/paths';
import { pageOf } from '../../src/main/lists/page';
import { lexicon } from './context';

/** Writes the built page of one list, as «Compartir» does, and gives its address. */
export async function sharePage(file, words) {
  const entries = words.map((written, at) => ({
    id: `row-${at}`,
    written,
    clue: `Pista de ${written.length}`,
  }));
  const list = { id: 'abcdef12', name: 'Semana 2', anyLetters: false, entries };
  const options = { game: 'adivina', isShuffled: false, isClueShown: true };
  writeFileSync(file, (await pageOf(list, options, { lexicon, appFolder: ROOT })).accepted);
  return pathToFileURL(file).href;
}
