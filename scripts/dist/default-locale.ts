import { copyFileSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import type { AfterPackContext } from 'electron-builder';

/**
 * On a system whose language is not shipped, Chromium turns to en-US, and without that file it has
 * no texts at all. So the Spanish ones go by that name too. macOS picks among those shipped.
 */
export function afterPack({ appOutDir, electronPlatformName }: AfterPackContext): void {
  if (electronPlatformName === 'darwin') return;
  const folder = join(appOutDir, 'locales');
  for (const file of readdirSync(folder).filter((name) => /^es[._]/.test(name))) {
    copyFileSync(join(folder, file), join(folder, file.replace('es', 'en-US')));
  }
}
