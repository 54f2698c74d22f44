import { copyFileSync, writeFileSync } from 'node:fs';
import { builtinModules } from 'node:module';
import { build } from 'vite';
import { fromRoot } from '../paths';
import { BUNDLED_LICENCES, licenceText } from './licences';
import { buildListPage } from './list-page';

// The targets are those of the fallback runtime, the oldest that the app runs on.
const NODE_TARGET = 'node18';
const BROWSER_TARGET = 'chrome114';

async function bundleForNode(entry: string, name: string): Promise<void> {
  await build({
    configFile: false,
    logLevel: 'warn',
    root: fromRoot(),
    ssr: { noExternal: true },
    build: {
      ssr: fromRoot(entry),
      target: NODE_TARGET,
      outDir: fromRoot('out', name),
      minify: true,
      license: { fileName: BUNDLED_LICENCES },
      rolldownOptions: {
        external: ['electron', /^node:/, ...builtinModules],
        output: { format: 'cjs', entryFileNames: 'index.cjs', chunkFileNames: '[name]-[hash].cjs' },
      },
    },
  });
}

async function bundleRenderer(): Promise<void> {
  await build({
    configFile: false,
    logLevel: 'warn',
    root: fromRoot('src/renderer'),
    build: {
      target: BROWSER_TARGET,
      outDir: fromRoot('out/renderer'),
      emptyOutDir: true,
      license: { fileName: BUNDLED_LICENCES },
      // The content security policy allows no data: addresses.
      assetsInlineLimit: 0,
      modulePreload: { polyfill: false },
    },
  });
}

export async function buildApp(): Promise<void> {
  // Called from the tests, Vite would otherwise bundle Lit's development build.
  process.env.NODE_ENV = 'production';
  await bundleForNode('src/main/index.ts', 'main');
  await bundleForNode('src/main/worker/index.ts', 'worker');
  await bundleForNode('src/main/lists/workbook-thread.ts', 'workbook');
  await bundleForNode('src/preload/index.ts', 'preload');
  await bundleRenderer();
  await buildListPage();
  writeFileSync(fromRoot('out/LICENSES.txt'), licenceText());
  copyFileSync(fromRoot('assets/icons/png/128x128.png'), fromRoot('out/icon.png'));
}
