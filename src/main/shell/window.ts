import { BrowserWindow, nativeTheme, screen } from 'electron';
import { join } from 'node:path';
import { START_URL } from './app-files';
import type { Preferences } from '../store/preferences';
import { initialBounds, minimumSize, type Bounds, type WindowPlace } from './window-place';

/** The page's own --paper, so that nothing flashes before it paints. */
const PAPER = { light: '#f7f1e5', dark: '#171d26' };
const THICKEST_FRAME = 64;
const SAVE_PLACE_AFTER_MS = 600;
/** A renderer that dies again this soon would otherwise be restarted in a tight loop. */
const CRASH_LOOP_MS = 2000;

export function createWindow(outFolder: string, place: Preferences<WindowPlace>): BrowserWindow {
  const screens = screen.getAllDisplays().map(({ workArea }) => workArea);
  const bounds = initialBounds(place.chosen.bounds, screen.getPrimaryDisplay().workArea, screens);
  const least = minimumSize(screens);
  const window = new BrowserWindow({
    ...bounds,
    minWidth: least.width,
    minHeight: least.height,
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
  rememberPlace(window, bounds, place);
  void window.loadURL(START_URL);
  return window;
}

function rememberPlace(
  window: BrowserWindow,
  asked: Bounds,
  place: Preferences<WindowPlace>,
): void {
  // Some X11 window managers place the frame where asked but report the content's place. Saved as
  // reported, the window would creep down the screen by a title bar at every start.
  let frame = { x: 0, y: 0 };
  window.webContents.once('did-finish-load', () => {
    const { x, y } = window.getNormalBounds();
    const offset = { x: x - asked.x, y: y - asked.y };
    if (Math.hypot(offset.x, offset.y) < THICKEST_FRAME) frame = offset;
  });

  let timer: NodeJS.Timeout | undefined;
  const save = () => {
    clearTimeout(timer);
    if (window.isDestroyed()) return;
    const { x, y, ...size } = window.getNormalBounds();
    void place.change({
      bounds: { x: x - frame.x, y: y - frame.y, ...size },
      maximized: window.isMaximized(),
    });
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
