import { app, dialog, Menu, nativeTheme, net, powerMonitor, type BrowserWindow } from 'electron';
import { join } from 'node:path';
import type { AppEvent } from '../bridge/channels';
import { EVENT } from '../bridge/wire';
import { systemClock } from './play/clock';
import { watchTheDay } from './play/day-watch';
import { createHandlers } from './requests/handlers';
import { noticeOf } from './requests/notices';
import { createServices } from './services';
import { electronDesktop } from './shell/desktop';
import { claimInstance, useTemporaryUserData, type Instance } from './shell/instance';
import { saveBeforeClosing } from './shell/leaving';
import { installMenu } from './shell/menu';
import { tooOld } from './shell/minimum-system';
import { answerRequests, lockDown, serveRenderer } from './shell/security';
import { createWindow, reviveAfterCrash } from './shell/window';
import { WINDOW_PLACE } from './store/kinds';
import { Preferences } from './store/preferences';

/** The menu bar starts hidden, so building it can wait for the first screen. */
const MENU_DELAY_MS = 150;

const outFolder = join(app.getAppPath(), 'out');
const isSelfTest = process.argv.includes('--self-test');
const loadSelfTest = () => import('./shell/self-test');
let window: BrowserWindow | null = null;

function emit(event: AppEvent): void {
  if (window && !window.isDestroyed() && !window.webContents.isCrashed()) {
    window.webContents.send(EVENT, event);
  }
}

async function start({ dataFolder, obstacle }: Instance): Promise<void> {
  const refusal = tooOld(process.platform, process.getSystemVersion());
  if (refusal) throw new Error(refusal);
  const tester = isSelfTest ? await loadSelfTest() : null;
  const services = await createServices({
    appFolder: app.getAppPath(),
    dataFolder,
    version: app.getVersion(),
    wikcionarioUrl: process.env.ADIVINA_WIKCIONARIO_URL,
    fetch: (url, init) => net.fetch(url, init),
    clock: systemClock,
    random: Math.random,
    emit,
  });
  const { store, play, notices } = services;
  // With no listener, Electron shows a box of its own, in English.
  process.on('uncaughtException', (error) => notices.report(noticeOf(error)));
  process.on('unhandledRejection', (error) => notices.report(noticeOf(error)));
  if (obstacle) notices.report({ kind: 'cannot-save', cause: obstacle });

  const place = new Preferences(store.shared, WINDOW_PLACE);
  await Promise.all([place.ready(), app.whenReady()]);

  nativeTheme.themeSource = store.household.current.settings.theme;
  serveRenderer(join(outFolder, 'renderer'));
  window = createWindow(outFolder, place);
  const quit = saveBeforeClosing(window, {
    save() {
      play.interrupt();
      return store.saver.settle();
    },
    ask: () => emit({ type: 'show', screen: 'goodbye' }),
  });
  const desktop = electronDesktop(window, quit);
  // A page takes no zoom until it has an address.
  window.webContents.once('did-navigate', () =>
    desktop.applyLook(store.household.current.settings),
  );
  const handlers = createHandlers(services, tester?.unattended(desktop, dataFolder) ?? desktop);
  answerRequests(handlers, window.webContents, (notice) => notices.note(notice));
  window.webContents.once('did-finish-load', () => setTimeout(installMenu, MENU_DELAY_MS, emit));

  reviveAfterCrash(window, () => {
    notices.note({ kind: 'unexpected', trace: 'render-process-gone' });
    play.interrupt();
  });
  powerMonitor.on('suspend', () => play.interrupt());
  watchTheDay(systemClock, () => emit({ type: 'refresh' }));
  tester?.selfTest(window, services);
}

function comeForward(): void {
  // Too late to stay: this one is on its way out, and the other has already given way to it.
  if (window?.isDestroyed()) {
    app.relaunch();
    return;
  }
  if (window?.isMinimized()) window.restore();
  window?.focus();
  emit({ type: 'wanted' });
}

function giveUp(error: unknown): void {
  const reason = error instanceof Error ? error.message : String(error);
  dialog.showErrorBox('No se pudo abrir Adivina la Palabra', reason);
  app.exit(1);
}

if (isSelfTest) useTemporaryUserData();
const instance = claimInstance();
if (instance) {
  lockDown();
  // Spares Electron the building of its own English menu.
  Menu.setApplicationMenu(null);
  app.on('window-all-closed', () => app.quit());
  app.on('second-instance', comeForward);
  start(instance).catch(async (error: unknown) => {
    if (isSelfTest) (await loadSelfTest()).endSelfTest(error);
    else giveUp(error);
  });
} else {
  app.quit();
}
