import { copyFileSync, writeFileSync } from 'node:fs';
import { builtinModules } from 'node:module';
import { build, type BuildEnvironmentOptions, type InlineConfig } from 'vite';
import { fromRoot } from '../paths';
import { BUNDLED_LICENCES, licenceText } from './licences';
import { buildListPage } from './list-page';

// The targets are those of the fallback runtime, the oldest that the app runs on.
const NODE_TARGET = 'node18';
const BROWSER_TARGET = 'chrome114';

export function nodeBundle(entry: string, name: string): InlineConfig {
  return {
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
  };
}

/** Each page is a build of its own, or what they share would be one more file to load at start. */
export function pageBundle(page: string, options: BuildEnvironmentOptions = {}): InlineConfig {
  return {
    configFile: false,
    logLevel: 'warn',
    root: fromRoot('src/renderer'),
    build: {
      target: BROWSER_TARGET,
      outDir: fromRoot('out/renderer'),
      rolldownOptions: { input: fromRoot('src/renderer', page) },
      // The content security policy allows no data: addresses.
      assetsInlineLimit: 0,
      modulePreload: { polyfill: false },
      ...options,
    },
  };
}

export async function buildApp(): Promise<void> {
  // Called from the tests, Vite would otherwise bundle Lit's development build.
  process.env.NODE_ENV = 'production';
  await build(nodeBundle('src/main/index.ts', 'main'));
  await build(nodeBundle('src/main/worker/index.ts', 'worker'));
  await build(nodeBundle('src/main/lists/reading-thread.ts', 'reader'));
  await build(nodeBundle('src/preload/index.ts', 'preload'));
  await build(
    pageBundle('index.html', { emptyOutDir: true, license: { fileName: BUNDLED_LICENCES } }),
  );
  await build(pageBundle('paper.html', { emptyOutDir: false }));
  await buildListPage();
  writeFileSync(fromRoot('out/LICENSES.txt'), licenceText());
  copyFileSync(fromRoot('assets/icons/png/128x128.png'), fromRoot('out/icon.png'));
}
