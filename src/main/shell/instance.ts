import { app } from 'electron';
import { accessSync, constants, mkdirSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { WriteFailure } from '../../core/storage/notice';
import { writeFailureOf } from '../files/failures';

export interface Instance {
  /** Where the players' data belongs. */
  dataFolder: string;
  /** Why nothing can be written there, if so. */
  obstacle: WriteFailure | null;
}

function userDataFolder(): string {
  try {
    return app.getPath('userData');
  } catch {
    // Electron throws when it cannot create the folder.
    return join(app.getPath('appData'), app.getName());
  }
}

/** The lock is a new entry in the folder, so this is what it needs. */
function obstacleIn(folder: string): WriteFailure | null {
  try {
    mkdirSync(folder, { recursive: true });
    accessSync(folder, constants.W_OK);
    return null;
  } catch (error) {
    return writeFailureOf(error);
  }
}

/** Must run before the app is ready. */
export function useTemporaryUserData(): void {
  const scratch = mkdtempSync(join(tmpdir(), 'adivina-la-palabra-'));
  app.setPath('userData', scratch);
  process.once('exit', () => {
    try {
      rmSync(scratch, { recursive: true, force: true });
    } catch {
      // Windows keeps what Chromium still has open, and clears its temporary folder itself.
    }
  });
}

/** Null when the app is already running. A folder that takes no lock proves no such thing. */
export function claimInstance(): Instance | null {
  const userData = userDataFolder();
  const obstacle = obstacleIn(userData);
  if (obstacle) {
    useTemporaryUserData();
  }
  return app.requestSingleInstanceLock() ? { dataFolder: join(userData, 'data'), obstacle } : null;
}
