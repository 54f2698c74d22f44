import { join } from 'node:path';
import { build } from 'vite';
import { fromRoot } from '../../scripts/paths';
import { scratchFolder } from './folders';

/** A script as one that Node runs at once, for a worker or for a child that starts many times. */
export async function bundle(source) {
  const outDir = scratchFolder();
  const output = { entryFileNames: 'script.mjs', chunkFileNames: '[hash].mjs' };
  await build({
    configFile: false,
    logLevel: 'error',
    ssr: { noExternal: true },
    build: { ssr: fromRoot(source), outDir, rolldownOptions: { output } },
  });
  return join(outDir, 'script.mjs');
}
