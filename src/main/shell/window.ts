import { BrowserWindow, nativeTheme, screen } from 'electron';
import { join } from 'node:path';
import { START_URL } from '../app-files';
import type { Preferences } from '../store/preferences';
import { initialBounds, MINIMUM_SIZE, type WindowPlace } from '../window-place';

/** The page's own --paper, so that nothing flashes before it paints. */
const PAPER = { light: '#f7f1e5', dark: '#171d26' };
const SAVE_PLACE_AFTER_MS = 600;
/** A renderer that dies again this soon would otherwise be restarted in a tight loop. */
const CRASH_LOOP_MS = 2000;

export function createWindow(outFolder: string, place: Preferences<WindowPlace>): BrowserWindow {
  const screens = screen.getAllDisplays().map(({ workArea }) => workArea);
  const window = new BrowserWindow({
    ...initialBounds(place.chosen.bounds, screen.getPrimaryDisplay().workArea, screens),
    minWidth: MINIMUM_SIZE.width,
    minHeight: MINIMUM_SIZE.height,
    title: 'Adivina la Palabra',
    icon: join(outFolder, 'icon.png'),
    backgroundColor: nativeTheme.shouldUseDarkColors ? PAPER.dark : PAPER.light,
    autoHideMenuBar: true,
    webPreferences: {
      preload: join(outFolder, 'preload', 'index.cjs'),
      sandbox: true,
      contextIsolation: true,
      nodeIntegration: false,
      spellcheck: false,
    },
  });
  if (place.chosen.maximized) window.maximize();
  rememberPlace(window, place);
  void window.loadURL(START_URL);
  return window;
}

function rememberPlace(window: BrowserWindow, place: Preferences<WindowPlace>): void {
  let timer: NodeJS.Timeout | undefined;
  const save = () => {
    clearTimeout(timer);
    if (window.isDestroyed()) return;
    place.change({ bounds: window.getNormalBounds(), maximized: window.isMaximized() });
  };
  const saveSoon = () => {
    clearTimeout(timer);
    timer = setTimeout(save, SAVE_PLACE_AFTER_MS);
  };
  window.on('resize', saveSoon).on('move', saveSoon).on('close', save);
}

export function reviveAfterCrash(window: BrowserWindow, onCrash: () => void): void {
  let lastCrash = -Infinity;
  window.webContents.on('render-process-gone', () => {
    onCrash();
    const delay = performance.now() - lastCrash < CRASH_LOOP_MS ? CRASH_LOOP_MS : 0;
    lastCrash = performance.now();
    setTimeout(() => {
      if (!window.isDestroyed()) window.webContents.reload();
    }, delay);
  });
}
