import type { BrowserWindow } from 'electron';

export interface Leaving {
  /** True when nothing is left unsaved. */
  save(): Promise<boolean>;
  /** Has the page ask whether to leave all the same. */
  ask(): void;
}

/** Holds the window open until all is saved. Returns a way to close it whatever is not. */
export function saveBeforeClosing(window: BrowserWindow, leaving: Leaving): () => void {
  let mayClose = false;
  let isDecided = false;
  const closeIfSafe = async () => {
    const isSaved = await leaving.save();
    if (window.isDestroyed()) return;
    mayClose = isSaved || isDecided || window.webContents.isCrashed();
    if (mayClose) window.close();
    else leaving.ask();
  };
  window.on('close', (event) => {
    if (mayClose) return;
    event.preventDefault();
    void closeIfSafe();
  });
  return () => {
    isDecided = true;
    window.close();
  };
}
