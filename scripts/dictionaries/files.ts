import { readFileSync } from 'node:fs';
import type { GlossaryEntry } from '../../src/core/words/entry';
import { fold } from '../../src/core/words/letters';
import { SECRET_LISTS, type SecretList } from '../../src/core/words/lexicon';
import { GLOSSARY_LISTS, readGlossary } from '../../src/main/dictionaries/glossary';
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
  readGlossary(fromRoot('dictionaries'), list).map(({ word }) => word);

export const readAllSecrets = (): string[] => SECRET_LISTS.flatMap(readSecrets);

/** Every defined word, secret or not, by its spelling. */
export const readEntries = (): Map<string, GlossaryEntry> =>
  new Map(
    GLOSSARY_LISTS.flatMap((list) => readGlossary(fromRoot('dictionaries'), list)).map((entry) => [
      entry.word,
      entry,
    ]),
  );

export const asText = (lines: readonly string[]): string => `${lines.join('\n')}\n`;
