import { readFileSync } from 'node:fs';
import { fold } from '../../src/core/words/letters';
import { SECRET_LISTS, type SecretList } from '../../src/core/words/lexicon';
import { fromRoot } from '../paths';

export function readLines(path: string): string[] {
  return readFileSync(path, 'utf8').split(/\r?\n/).filter(Boolean);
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
  readList(`secrets-${list}.tsv`).map((row) => row.slice(0, row.indexOf('\t')));

export const readAllSecrets = (): string[] => SECRET_LISTS.flatMap(readSecrets);

export const asText = (lines: readonly string[]): string => `${lines.join('\n')}\n`;
