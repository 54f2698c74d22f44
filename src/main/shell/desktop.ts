import { app, clipboard, dialog, nativeTheme, shell, type BrowserWindow } from 'electron';
import { homedir } from 'node:os';
import { dirname, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import type { Desktop } from '../requests/desktop';

const FALLBACK_RUNTIME = '25.';
const filters = [
  { name: 'Copia de Adivina la Palabra', extensions: ['json'] },
  { name: 'Todos los archivos', extensions: ['*'] },
];

function documentsFolder(): string {
  try {
    return app.getPath('documents');
  } catch {
    return homedir();
  }
}

async function openFile(path: string): Promise<boolean> {
  if (process.platform !== 'linux') return !(await shell.openPath(path));
  // There, `openPath` can stop the whole process until the viewer is closed.
  return shell.openExternal(pathToFileURL(path).href).then(
    () => true,
    () => false,
  );
}

export function electronDesktop(window: BrowserWindow, quit: () => void): Desktop {
  // Both dialogs open where the last one ended. Left alone, each would pick a folder of its own.
  let folder: string | undefined;
  const remember = (path: string | undefined) => {
    if (path) folder = dirname(path);
    return path ? path : null;
  };
  let appliedSize: number | undefined;
  return {
    isTestBuild: process.versions.electron.startsWith(FALLBACK_RUNTIME),
    async copy(text) {
      await clipboard.writeText(text);
    },
    openLink: (address) => shell.openExternal(address),
    applyLook({ theme, textSize }) {
      nativeTheme.themeSource = theme;
      if (textSize !== appliedSize) window.webContents.setZoomFactor(textSize / 100);
      appliedSize = textSize;
    },
    async chooseExportFile(suggestedName, kind) {
      const { canceled, filePath } = await dialog.showSaveDialog(window, {
        title: kind?.title ?? 'Exportar el progreso',
        buttonLabel: kind?.button ?? 'Exportar',
        defaultPath: join(folder ?? documentsFolder(), suggestedName),
        filters: kind ? [kind.type] : filters,
      });
      return remember(canceled ? undefined : filePath);
    },
    async chooseImportFile() {
      const { filePaths } = await dialog.showOpenDialog(window, {
        title: 'Importar el progreso',
        buttonLabel: 'Importar',
        defaultPath: folder ?? documentsFolder(),
        properties: ['openFile'],
        filters,
      });
      return remember(filePaths[0]);
    },
    country: () => app.getLocaleCountryCode(),
    drawPdf: async (sheet, size) => (await import('./pdf')).drawPdf(sheet, size),
    openFile,
    quit,
  };
}
