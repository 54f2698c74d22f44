import { app, type BrowserWindow } from 'electron';
import { setTimeout as pause } from 'node:timers/promises';
import { wordsShownBy } from '../../core/any-game/games';
import type { Notice } from '../../core/storage/notice';
import { fold } from '../../core/words/letters';
import type { Services } from '../services';
import { Store } from '../store/store';

const STEP_LIMIT_MS = 30_000;
const POLL_MS = 50;
/** Accepted, and never a secret. */
const MISS = 'gatos';

// These run in the page. The on-screen keys work whether or not the window has the focus.
const pressing = (name: string, selector = 'button') => `(() => {
  const button = [...document.querySelectorAll('${selector}')].find((each) =>
    each.textContent.replace(/\\s+/g, ' ').trim().startsWith('${name}'));
  if (!button || button.disabled || button.ariaDisabled === 'true') return false;
  button.click();
  return true;
})()`;
const showing = (text: string) => `document.body.innerText.includes('${text}')`;
const scoredRows = (count: number) =>
  `document.querySelectorAll('.board .row:has([role=img])').length === ${count}`;

async function playThrough({ webContents }: BrowserWindow, { store }: Services): Promise<void> {
  async function until(step: string, script: string): Promise<void> {
    const deadline = performance.now() + STEP_LIMIT_MS;
    const attempt = (): Promise<unknown> =>
      Promise.race([webContents.executeJavaScript(script), pause(STEP_LIMIT_MS)]);
    while (!(await attempt().catch(() => false))) {
      if (performance.now() > deadline) throw new Error(`timed out waiting for ${step}`);
      await pause(POLL_MS);
    }
  }
  const press = (name: string, selector?: string) => until(`«${name}»`, pressing(name, selector));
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
  await until('the ending', showing('¡Has ganado!'));
  await press('Analizar partida');
  await until("the worker's analysis", showing('Intento 2'));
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

/** Plays and analyses a game through the window, reads it back from disk, and ends the app. */
export function selfTest(window: BrowserWindow, services: Services): void {
  const trouble = new Promise<never>((_resolve, reject) => {
    services.notices.watch((notice: Notice) => reject(new Error(JSON.stringify(notice))));
    window.webContents.on('render-process-gone', () => reject(new Error('the page crashed')));
  });
  const game = playThrough(window, services).then(() => checkSaved(services));
  Promise.race([trouble, game]).then(() => endSelfTest(), endSelfTest);
}
