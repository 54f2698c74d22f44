import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { listPackage } from '@electron/asar';
import { FuseV1Options, getCurrentFuseWire } from '@electron/fuses';
import { expect } from 'vitest';
import { fromRoot } from '../../scripts/paths';
import { NAME } from './system';

const [OFF, ON] = [...'01'].map((state) => state.charCodeAt(0));

async function expectFuses(folder, isTestBuild) {
  expect(await getCurrentFuseWire(join(folder, NAME))).toMatchObject({
    [FuseV1Options.RunAsNode]: OFF,
    [FuseV1Options.EnableNodeOptionsEnvironmentVariable]: OFF,
    [FuseV1Options.EnableNodeCliInspectArguments]: OFF,
    [FuseV1Options.EnableEmbeddedAsarIntegrityValidation]: ON,
    [FuseV1Options.OnlyLoadAppFromAsar]: ON,
    ...(isTestBuild ? {} : { [FuseV1Options.GrantFileProtocolExtraPrivileges]: OFF }),
  });
}

function expectOnlyTheApp(folder) {
  expect(existsSync(join(folder, 'resources/app'))).toBe(false);
  const paths = listPackage(join(folder, 'resources/app.asar'), { isPack: false });
  const inside = (parent) =>
    paths.flatMap((path) => new RegExp(`^${parent}/([^/]+)$`).exec(path)?.[1] ?? []).sort();
  expect(inside('')).toEqual(['LICENSE', 'dictionaries', 'out', 'package.json']);
  expect(inside('/dictionaries')).toEqual(
    readdirSync(fromRoot('dictionaries'))
      .filter(
        (file) =>
          !/^(supplement|refused|irregular|diminutives|unrelated|relatives|verbs|names)\.txt$/.test(
            file,
          ),
      )
      .sort(),
  );
}

function expectSpanishOnly(folder) {
  // Newer Chromium adds files for grammatical gender, such as es_FEMININE.pak.
  const locales = readdirSync(join(folder, 'locales')).map((file) => file.split(/[_.]/)[0]);
  expect(new Set(locales)).toEqual(new Set(['en-US', 'es', 'es-419']));
  const texts = (locale) => readFileSync(join(folder, 'locales', `${locale}.pak`));
  expect(texts('en-US').equals(texts('es')), 'the default locale is Spanish').toBe(true);
}

function expectLicences(folder) {
  const read = (...path) => readFileSync(join(folder, ...path), 'utf8');
  expect(read('LICENSE.electron.txt')).toContain('Electron contributors');
  expect(read('LICENSES.chromium.html').includes('Chromium')).toBe(true);
  expect(read('resources/app.asar.unpacked/out/LICENSES.txt')).toMatch(
    /dictionary-es on npm[^]*3\.6\. Distribution of Executable Versions/,
  );
  for (const file of ['LICENSE', 'out/LICENSES.txt', 'dictionaries/SOURCES.md']) {
    expect(read('resources/app.asar.unpacked', file)).toBe(readFileSync(fromRoot(file), 'utf8'));
  }
}

/** Checks the app that the package file `origin` has put in `folder`. */
export async function expectContents(folder, origin) {
  const isTestBuild = /-test-linux-[^/]+$/.test(origin);
  if (process.env.ADIVINA_ELECTRON === 'fallback') expect(isTestBuild).toBe(true);
  expect(existsSync(join(folder, 'TEST-BUILD.txt'))).toBe(isTestBuild);
  await expectFuses(folder, isTestBuild);
  expectOnlyTheApp(folder);
  expectSpanishOnly(folder);
  expectLicences(folder);
}
