import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

/** A folder that lasts until the script ends, however it ends. */
export function scratchFolder(): string {
  const folder = mkdtempSync(join(tmpdir(), 'adivina-dist-'));
  process.once('exit', () => rmSync(folder, { recursive: true, force: true }));
  return folder;
}
