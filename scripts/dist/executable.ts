import { join } from 'node:path';
import { fromRoot } from '../paths';
import { manifest, UNPACKED_FOLDER } from './project';

/** The program that `npm run dist` has left, unpacked, for this system. */
export function packagedExecutable(): string {
  const { name, productName } = manifest;
  if (process.platform === 'linux') return join(UNPACKED_FOLDER, name);
  if (process.platform === 'win32') return fromRoot('dist', 'win-unpacked', `${productName}.exe`);
  const folder = process.arch === 'arm64' ? 'mac-arm64' : 'mac';
  return fromRoot('dist', folder, `${productName}.app`, 'Contents', 'MacOS', productName);
}
