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
  '@fontsource-variable/literata',
  '@fontsource-variable/figtree',
];

interface BundledPackage {
  name: string;
  identifier?: string;
  text?: string;
}

export const section = (title: string, text: string) =>
  `${title}\n${'='.repeat(title.length)}\n\n${text.trim()}\n`;

export function packageSection(name: string): string {
  const folder = fromRoot('node_modules', name);
  const files = readdirSync(folder).filter((file) => /^(licen[cs]e|notice)/i.test(file));
  if (files.length === 0) throw new Error(`${name} has no licence file to ship`);
  return section(name, files.map((file) => readFileSync(join(folder, file), 'utf8')).join('\n'));
}

/** Takes the bundler's lists out of the build. */
function collectBundled(): BundledPackage[] {
  return readdirSync(fromRoot('out')).flatMap((bundle) => {
    const path = fromRoot('out', bundle, BUNDLED_LICENCES);
    if (!existsSync(path)) return [];
    const packages = JSON.parse(readFileSync(path, 'utf8')) as BundledPackage[];
    rmSync(path);
    return packages;
  });
}

export function licenceText(): string {
  const sections = new Map([
    ...collectBundled().map(({ name, identifier, text }) => {
      const licence = text ?? identifier;
      if (!licence) throw new Error(`${name} has no licence to ship`);
      return [name, section(name, licence)] as const;
    }),
    ...DATA_PACKAGES.map((name) => [name, packageSection(name)] as const),
  ]);
  const own = section('Adivina la Palabra', readFileSync(fromRoot('LICENSE'), 'utf8'));
  const sources = section('Word lists', readFileSync(fromRoot('dictionaries/SOURCES.md'), 'utf8'));
  const mpl = section(
    'Mozilla Public License 1.1, for dictionary-es',
    readFileSync(fromRoot('assets/licences/MPL-1.1.txt'), 'utf8'),
  );
  return [own, ...sections.values(), sources, mpl].join('\n\n');
}
