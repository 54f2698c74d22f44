import { rmSync, statSync } from 'node:fs';
import { relative } from 'node:path';
import { parseArgs } from 'node:util';
import { buildApp } from '../build/app';
import { fromRoot, ROOT } from '../paths';
import { ensureElectron } from '../runtime/electron';
import { runScript, SetupError } from '../runtime/run';
import { ensureSystemPackages } from '../runtime/system-packages';
import { buildDeb, DEB_NEEDS } from './deb';
import { runBuilder } from './electron-builder';
import { builderConfig, manifest } from './project';
import { makeTestBuild, TEST_BUILD_NOTICE } from './test-build';

/** A release never looks for a runtime: electron-builder downloads the official one, or fails. */
function usesFallback(isRelease: boolean): boolean {
  if (!isRelease) return ensureElectron().isFallback;
  if (process.env.ADIVINA_ELECTRON === 'fallback') {
    throw new SetupError('A release needs the official Electron. Unset ADIVINA_ELECTRON.');
  }
  return false;
}

async function makeOfficialBuild(isUnpacked: boolean): Promise<string[]> {
  const files = await runBuilder(builderConfig(), isUnpacked);
  if (isUnpacked || process.platform !== 'linux') return files;
  return [...files, buildDeb({ version: manifest.version, compression: 'xz' })];
}

await runScript(async () => {
  const flag = { type: 'boolean', default: false } as const;
  const { values } = parseArgs({ options: { release: flag, unpacked: flag } });
  const isTestBuild = usesFallback(values.release);
  ensureSystemPackages(DEB_NEEDS);
  await buildApp();
  rmSync(fromRoot('dist'), { recursive: true, force: true });
  const files = await (isTestBuild ? makeTestBuild : makeOfficialBuild)(values.unpacked);

  console.log('\nBuilt:');
  for (const file of files) {
    console.log(`  ${relative(ROOT, file)} (${Math.round(statSync(file).size / 1e6)} MB)`);
  }
  if (isTestBuild) {
    console.log('Skipped: the AppImage, whose tools are downloaded from GitHub.');
    console.log('Not built on Linux: the Windows installer and the macOS disk images.');
    console.log(`\n${TEST_BUILD_NOTICE}`);
  }
});
