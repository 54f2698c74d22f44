import { existsSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { fromRoot } from '../paths';

/** Where Vite lists, in each bundle's folder, the packages whose code it took. */
export const BUNDLED_LICENCES = 'licences.json';

/** The packages whose fonts or data end up in the app, which the bundler does not see. */
const DATA_PACKAGES = [
  'an-array-of-spanish-words',
  'dictionary-es',
  '@zxcvbn-ts/language-es-es',
  '@fontsource/literata',
  '@fontsource/figtree',
];

const PAGE_DATA_PACKAGES = ['an-array-of-spanish-words', 'dictionary-es', '@fontsource/figtree'];

interface BundledPackage {
  name: string;
  identifier?: string;
  text?: string;
}

const section = (title: string, text: string) =>
  `${title}\n${'='.repeat(title.length)}\n\n${text.trim()}\n`;

function packageSection(name: string): string {
  const folder = fromRoot('node_modules', name);
  const files = readdirSync(folder).filter((file) => /^(licen[cs]e|notice)/i.test(file));
  if (files.length === 0) throw new Error(`${name} has no licence file to ship`);
  return section(name, files.map((file) => readFileSync(join(folder, file), 'utf8')).join('\n'));
}

function bundledSections(bundle: string): [name: string, section: string][] {
  const path = fromRoot('out', bundle, BUNDLED_LICENCES);
  if (!existsSync(path)) return [];
  const packages = JSON.parse(readFileSync(path, 'utf8')) as BundledPackage[];
  return packages.map(({ name, identifier, text }) => {
    const licence = text ?? identifier;
    if (!licence) throw new Error(`${name} has no licence to ship`);
    return [name, section(name, licence)];
  });
}

const ownSection = () => section('Adivina la Palabra', readFileSync(fromRoot('LICENSE'), 'utf8'));

/** A shared page travels alone, so it carries the notices of its code, its font and its words. */
export function pageLicenceText(): string {
  const sources = readFileSync(fromRoot('dictionaries/SOURCES.md'), 'utf8');
  const notice = /^## Notice under the Mozilla.*?(?=^## )/ms.exec(sources)?.[0];
  if (!notice) throw new Error('SOURCES.md has no notice under the MPL');
  return [
    ownSection(),
    ...bundledSections('page').map(([, text]) => text),
    ...PAGE_DATA_PACKAGES.map(packageSection),
    section('Word lists', `${notice}The licence is also at https://www.mozilla.org/MPL/1.1/`),
  ].join('\n\n');
}

/** Takes the bundler's lists out of the build. */
export function licenceText(): string {
  const bundles = readdirSync(fromRoot('out'));
  const sections = new Map([
    ...bundles.flatMap(bundledSections),
    ...DATA_PACKAGES.map((name) => [name, packageSection(name)] as const),
  ]);
  for (const bundle of bundles) {
    const path = fromRoot('out', bundle, BUNDLED_LICENCES);
    if (existsSync(path)) rmSync(path);
  }
  const sources = section('Word lists', readFileSync(fromRoot('dictionaries/SOURCES.md'), 'utf8'));
  const mpl = section(
    'Mozilla Public License 1.1, for dictionary-es',
    readFileSync(fromRoot('assets/licences/MPL-1.1.txt'), 'utf8'),
  );
  return [ownSection(), ...sections.values(), sources, mpl].join('\n\n');
}
