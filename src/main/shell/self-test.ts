import { app, type BrowserWindow } from 'electron';
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { wordsShownBy } from '../../core/any-game/games';
import type { Notice } from '../../core/storage/notice';
import { fold } from '../../core/words/letters';
import type { Desktop } from '../requests/desktop';
import type { Services } from '../services';
import { Store } from '../store/store';
import { driverOf, type Driver } from './self-test-driver';

/** Accepted, and never a secret. */
const MISS = 'gatos';
const LIST = 'piña;Fruta tropical\nlimón;Fruta ácida\nmelón;Fruta grande';
const PDF_NAME = 'self-test.pdf';

const scoredRows = (count: number) =>
  `document.querySelectorAll('.board .row:has([role=img])').length === ${count}`;

/** Nobody is there to answer a dialog, or to close a viewer. */
export const unattended = (desktop: Desktop, dataFolder: string): Desktop => ({
  ...desktop,
  chooseExportFile: () => Promise.resolve(join(dataFolder, PDF_NAME)),
  openFile: () => Promise.resolve(true),
});

async function playThrough({ until, press, see }: Driver, { store }: Services): Promise<void> {
  async function guess(word: string, row: number): Promise<void> {
    for (const letter of word.toUpperCase()) await press(letter, '.key:not(.wide)');
    await press('Enviar');
    await until(`row ${row} to be scored`, scoredRows(row));
  }

  await press('5 letras');
  await press('Modo libre');
  await until('the board', `document.querySelector('.board') !== null`);
  await guess(MISS, 1);
  const [secret] = store.household.current.games.unfinished.flatMap(wordsShownBy);
  await guess(fold(secret?.word ?? ''), 2);
  await see('¡Has ganado!', 'the ending');
  await press('Analizar partida');
  await see('Intento 2', "the worker's analysis");
}

async function conjugate({ press, fill, see }: Driver): Promise<void> {
  await press('Diccionario');
  await fill('Buscar una palabra', 'tener');
  await press('Conjugar', 'article[aria-label=tener] button');
  await see('tuvieron', 'the tables of «tener»');
  await press('Cerrar');
}

async function savePdf(
  { until, press, fill, see }: Driver,
  { environment }: Services,
): Promise<void> {
  await press('Mis listas');
  await press('Nueva lista');
  await fill('Palabras', LIST);
  await until("the list's preview", `document.querySelector('table')?.innerText.includes('melón')`);
  await press('Guardar');
  await press('Imprimir');
  await see('Horizontales', 'the crossword');
  await press('Guardar PDF');
  await see('Se ha guardado', 'the PDF');
  const pdf = await readFile(join(environment.dataFolder, PDF_NAME), 'latin1');
  const pages = pdf.match(/\/Type \/Page\b/g)?.length ?? 0;
  if (pages !== 2)
    throw new Error(`the PDF has ${pages} pages, and not a crossword and its answers`);
}

async function checkSaved({ store, notices }: Services): Promise<void> {
  await store.saver.settle();
  const reopened = new Store(store.folder, notices.report, () => new Date());
  await reopened.open();
  const { games } = reopened.household.current;
  await games.ready();
  if (games.finished.length !== 1) throw new Error('the game was not saved');
}

export function endSelfTest(failure?: unknown): void {
  const reason = failure instanceof Error ? failure.message : JSON.stringify(failure);
  const report = failure === undefined ? 'Self-test passed' : `Self-test failed: ${reason}`;
  // Written before leaving: a pipe is not flushed on exit.
  process.stdout.write(`${report} (Electron ${process.versions.electron})\n`, () =>
    app.exit(failure === undefined ? 0 : 1),
  );
}

async function tryEverything(driver: Driver, services: Services): Promise<void> {
  for (const errand of [playThrough, conjugate, savePdf]) {
    await errand(driver, services);
    services.environment.emit({ type: 'show', screen: 'menu' });
  }
  await checkSaved(services);
}

/** Plays, conjugates and prints through the window, reads the game back from disk, and ends the app. */
export function selfTest(window: BrowserWindow, services: Services): void {
  const trouble = new Promise<never>((_resolve, reject) => {
    services.notices.watch((notice: Notice) => reject(new Error(JSON.stringify(notice))));
    window.webContents.on('render-process-gone', () => reject(new Error('the page crashed')));
  });
  const errands = tryEverything(driverOf(window.webContents), services);
  Promise.race([trouble, errands]).then(() => endSelfTest(), endSelfTest);
}
