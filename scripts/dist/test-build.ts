import { cpSync, mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { ensureFallback, FALLBACK_VERSION } from '../runtime/fallback';
import { ensureSystemPackages, findProgram } from '../runtime/system-packages';
import { buildDeb } from './deb';
import { runBuilder } from './electron-builder';
import { builderConfig, manifest } from './project';
import { scratchFolder } from './scratch';

export const TEST_BUILD_NOTICE =
  `Test build: it runs on a third party's copy of Electron ${FALLBACK_VERSION}, ` +
  'which is out of support. Do not distribute it.';

function runtimeWithoutLoader(): string {
  const folder = join(scratchFolder(), 'electron');
  cpSync(ensureFallback(), folder, { recursive: true });
  rmSync(join(folder, 'resources'), { recursive: true });
  mkdirSync(join(folder, 'resources'));
  writeFileSync(join(folder, 'TEST-BUILD.txt'), `${TEST_BUILD_NOTICE}\n`);
  return folder;
}

/** The Linux packages that need no download, around the fallback runtime. */
export async function makeTestBuild(isUnpacked: boolean): Promise<string[]> {
  // electron-builder would download its own 7-Zip.
  ensureSystemPackages({ '7za': 'p7zip-full' });
  process.env.ELECTRON_BUILDER_7ZIP_PATH ??= findProgram('7za') ?? '7za';
  // Nobody downloads a test build, so speed counts for more than size.
  process.env.ELECTRON_BUILDER_COMPRESSION_LEVEL ??= '1';

  const config = builderConfig();
  const version = `${manifest.version}-test`;
  const files = await runBuilder(
    {
      ...config,
      electronDist: runtimeWithoutLoader(),
      electronVersion: FALLBACK_VERSION,
      extraMetadata: { version },
      // This fuse is newer than the fallback runtime.
      electronFuses: { ...config.electronFuses, grantFileProtocolExtraPrivileges: undefined },
      linux: { ...config.linux, target: 'tar.gz' },
    },
    isUnpacked,
  );
  if (isUnpacked) return files;
  return [...files, buildDeb({ version, compression: 'gzip', warning: TEST_BUILD_NOTICE })];
}
