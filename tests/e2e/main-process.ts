/** Moves the main process's clock to a local time. The window has no date of its own. */
export const travelTo = ({ app }, day, time = '12:00') =>
  app.evaluate((_, instant) => {
    const Real = (globalThis.RealDate ??= Date);
    const offset = new Real(instant).getTime() - Real.now();
    globalThis.Date = class extends Real {
      constructor(...parts) {
        super(...(parts.length > 0 ? parts : [Real.now() + offset]));
      }
    };
  }, `${day}T${time}`);

/** Has both file dialogs answer with this path, and note in `openedAt` where they would open. */
export const chooseFile = ({ app }, path) =>
  app.evaluate(({ dialog }, filePath) => {
    const answering = (answer) => async (_window, options) => {
      (globalThis.openedAt ??= []).push(options.defaultPath);
      return { canceled: false, ...answer };
    };
    dialog.showSaveDialog = answering({ filePath });
    dialog.showOpenDialog = answering({ filePaths: [filePath] });
  }, path);
