import { app, clipboard, dialog, nativeTheme, shell, type BrowserWindow } from 'electron';
import { join } from 'node:path';
import type { Desktop } from '../requests/handlers';

const FALLBACK_RUNTIME = '25.';
const filters = [
  { name: 'Copia de Adivina la Palabra', extensions: ['json'] },
  { name: 'Todos los archivos', extensions: ['*'] },
];

export function electronDesktop(window: BrowserWindow): Desktop {
  return {
    isTestBuild: process.versions.electron.startsWith(FALLBACK_RUNTIME),
    async copy(text) {
      await clipboard.writeText(text);
    },
    openLink: (address) => shell.openExternal(address),
    applyTheme(theme) {
      nativeTheme.themeSource = theme;
    },
    async chooseExportFile(suggestedName) {
      const { canceled, filePath } = await dialog.showSaveDialog(window, {
        title: 'Exportar el progreso',
        buttonLabel: 'Exportar',
        defaultPath: join(app.getPath('documents'), suggestedName),
        filters,
      });
      return canceled ? null : filePath;
    },
    async chooseImportFile() {
      const { filePaths } = await dialog.showOpenDialog(window, {
        title: 'Importar el progreso',
        buttonLabel: 'Importar',
        properties: ['openFile'],
        filters,
      });
      return filePaths[0] ?? null;
    },
    quit: () => app.quit(),
  };
}
