import { readFileSync } from 'node:fs';
import { groupBy } from '../../src/core/values/group-by';
import type { GlossaryEntry } from '../../src/core/words/entry';
import { fold } from '../../src/core/words/letters';
import { SECRET_LISTS, type SecretList } from '../../src/core/words/lexicon';
import { INITIALS, Secrets, Volume } from '../../src/main/dictionaries/glossary';
import { fromRoot } from '../paths';

export function readLines(path: string): string[] {
  return readFileSync(path, 'utf8').split(/\r?\n/).filter(Boolean);
}

export function readPackageWords(...path: string[]): string[] {
  return JSON.parse(readFileSync(fromRoot('node_modules', ...path), 'utf8')) as string[];
}

export const readList = (name: string): string[] => readLines(fromRoot('dictionaries', name));

/** A list whose lines are a dictionary form followed by its inflections. */
export const readFamilies = (name: string): string[][] =>
  readList(name).map((line) => line.split(' '));

/** Folded. */
export const readOffensive = (): Set<string> =>
  new Set(readFamilies('offensive.txt').flat().map(fold));

/** With their tildes. */
export const readSecrets = (list: SecretList): string[] =>
  new Secrets(fromRoot('dictionaries'), list).rows().map(({ word }) => word);

export const readAllSecrets = (): string[] => SECRET_LISTS.flatMap(readSecrets);

/** Every sense of the glossary. A word's commonest comes before its others. */
export function readSenses(): GlossaryEntry[] {
  const folder = fromRoot('dictionaries');
  const volumes = INITIALS.map((initial) => new Volume(folder, initial));
  return [
    ...SECRET_LISTS.flatMap((list) => new Secrets(folder, list).rows()),
    ...volumes.flatMap((volume) => volume.words().flatMap((word) => volume.senses(word))),
  ];
}

/** The senses of every defined word, secret or not, by its spelling. */
export type Glossary = ReadonlyMap<string, GlossaryEntry[]>;

export const readGlossary = (): Glossary => groupBy(readSenses(), ({ word }) => word);

export const asText = (lines: readonly string[]): string => `${lines.join('\n')}\n`;
