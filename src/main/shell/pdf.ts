import { BrowserWindow } from 'electron';
import { DRAW_SHEET } from '../../bridge/wire';
import type { Sheet } from '../../core/paper/sheet';
import type { PaperSize } from '../../core/values/paper-size';
import { PAPER_URL } from './app-files';

const LIMIT_MS = 60_000;

async function print(
  window: BrowserWindow,
  sheet: Sheet,
  pageSize: PaperSize,
): Promise<Uint8Array> {
  await window.loadURL(PAPER_URL);
  // JSON is a literal, so a list's text arrives as data.
  await window.webContents.executeJavaScript(
    `${DRAW_SHEET}(${JSON.stringify(sheet)}, ${JSON.stringify(pageSize)})`,
  );
  // Each page brings its own margins.
  const margins = { top: 0, bottom: 0, left: 0, right: 0 };
  return window.webContents.printToPDF({ pageSize, margins, printBackground: true });
}

/** Lays the sheet out in a hidden window, which has no bridge. Null if that window dies or hangs. */
export async function drawPdf(sheet: Sheet, size: PaperSize): Promise<Uint8Array | null> {
  const window = new BrowserWindow({
    show: false,
    webPreferences: {
      sandbox: true,
      contextIsolation: true,
      nodeIntegration: false,
      spellcheck: false,
      backgroundThrottling: false,
    },
  });
  let timer: NodeJS.Timeout | undefined;
  const lost = new Promise<null>((resolve) => {
    timer = setTimeout(resolve, LIMIT_MS, null);
    window.webContents.once('render-process-gone', () => resolve(null));
  });
  try {
    return await Promise.race([print(window, sheet, size), lost]);
  } finally {
    clearTimeout(timer);
    window.destroy();
  }
}
