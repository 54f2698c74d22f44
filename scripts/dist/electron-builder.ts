import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { build, type Configuration } from 'electron-builder';
import { ROOT } from '../paths';
import { scratchFolder } from './scratch';

/** Packages for this system, and returns the files made: none if it is only to be unpacked. */
export function runBuilder(config: Configuration, isUnpacked: boolean): Promise<string[]> {
  // An object would be merged into electron-builder.yml, and so could take nothing out of it.
  const file = join(scratchFolder(), 'electron-builder.json');
  writeFileSync(file, JSON.stringify(config));
  return build({ projectDir: ROOT, config: file, publish: 'never', dir: isUnpacked });
}
