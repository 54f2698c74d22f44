import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fromRoot } from '../paths';

/** The packages whose code, fonts or data end up in the app. */
export const SHIPPED_PACKAGES = [
  'an-array-of-spanish-words',
  'dictionary-es',
  '@zxcvbn-ts/language-es-es',
  '@fontsource-variable/literata',
  '@fontsource-variable/figtree',
  'lit',
  'lit-html',
  'lit-element',
  '@lit/reactive-element',
  '@lit/task',
  'lucide',
  'valibot',
  'atomically',
  'stubborn-fs',
  'stubborn-utils',
  'when-exit',
];

const section = (title: string, text: string) =>
  `${title}\n${'='.repeat(title.length)}\n\n${text.trim()}\n`;

function packageSection(name: string): string {
  const folder = fromRoot('node_modules', name);
  const files = readdirSync(folder).filter((file) => /^(licen[cs]e|notice)/i.test(file));
  if (files.length === 0) throw new Error(`${name} has no licence file to ship`);
  return section(name, files.map((file) => readFileSync(join(folder, file), 'utf8')).join('\n'));
}

export function licenceText(): string {
  return [
    section('Adivina la Palabra', readFileSync(fromRoot('LICENSE'), 'utf8')),
    ...SHIPPED_PACKAGES.map(packageSection),
  ].join('\n\n');
}
