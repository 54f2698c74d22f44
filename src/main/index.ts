import { app, dialog, Menu, nativeTheme, net, powerMonitor, type BrowserWindow } from 'electron';
import { join } from 'node:path';
import type { AppEvent } from '../bridge/channels';
import { EVENT } from '../bridge/wire';
import { WIKCIONARIO_URL } from './definitions/wikcionario';
import { createHandlers } from './requests/handlers';
import { systemClock } from './play/clock';
import { createServices } from './services';
import { electronDesktop } from './shell/desktop';
import { installMenu } from './shell/menu';
import { answerRequests, lockDown, serveRenderer } from './shell/security';
import { createWindow, reviveAfterCrash } from './shell/window';
import { Preferences } from './store/preferences';
import { WindowPlaceSchema, type WindowPlace } from './shell/window-place';

/** The menu bar starts hidden, so building it can wait for the first screen. */
const MENU_DELAY_MS = 150;

const outFolder = join(app.getAppPath(), 'out');
let window: BrowserWindow | null = null;

function emit(event: AppEvent): void {
  if (window && !window.isDestroyed() && !window.webContents.isCrashed()) {
    window.webContents.send(EVENT, event);
  }
}

async function start(): Promise<void> {
  const services = await createServices({
    appFolder: app.getAppPath(),
    dataFolder: join(app.getPath('userData'), 'data'),
    version: app.getVersion(),
    wikcionarioUrl: process.env.ADIVINA_WIKCIONARIO_URL ?? WIKCIONARIO_URL,
    fetch: (url, init) => net.fetch(url, init),
    clock: systemClock,
    random: Math.random,
    emit,
  });
  const place = new Preferences<WindowPlace>(services.store.file('window'), WindowPlaceSchema);
  await Promise.all([place.load(), app.whenReady()]);

  nativeTheme.themeSource = services.store.settings.theme;
  serveRenderer(join(outFolder, 'renderer'));
  window = createWindow(outFolder, place);
  answerRequests(createHandlers(services, electronDesktop(window)), window.webContents);
  window.webContents.once('did-finish-load', () => setTimeout(installMenu, MENU_DELAY_MS, emit));

  const interrupt = () => services.play.interrupt();
  reviveAfterCrash(window, interrupt);
  window.on('close', interrupt);
  powerMonitor.on('suspend', interrupt);
}

if (app.requestSingleInstanceLock()) {
  lockDown();
  // Spares Electron the building of its own English menu.
  Menu.setApplicationMenu(null);
  app.on('window-all-closed', () => app.quit());
  app.on('second-instance', () => {
    if (window?.isMinimized()) window.restore();
    window?.focus();
  });
  start().catch((error: unknown) => {
    dialog.showErrorBox('No se pudo abrir Adivina la Palabra', String(error));
    app.exit(1);
  });
} else {
  app.quit();
}
