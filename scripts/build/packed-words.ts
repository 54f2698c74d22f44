import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { MIN_WORD_LENGTH } from '../../src/core/games/cazaletras/limits';
import { packWords } from '../../src/core/words/packed-words';
import { readList, readOffensive } from '../dictionaries/files';
import { readVocabulary } from '../dictionaries/vocabulary';
import { fromRoot } from '../paths';

const INPUTS = [
  'package-lock.json',
  'dictionaries/supplement.txt',
  'dictionaries/refused.txt',
  'dictionaries/common.txt',
  'dictionaries/offensive.txt',
  'scripts/build/packed-words.ts',
  'scripts/dictionaries/files.ts',
  'scripts/dictionaries/hunspell.ts',
  'scripts/dictionaries/vocabulary.ts',
  'src/core/words/packed-words.ts',
];

function pack(): Buffer {
  const common = new Set(readList('common.txt'));
  const offensive = readOffensive();
  const words = [...readVocabulary().accepted]
    .filter((word) => word.length >= MIN_WORD_LENGTH && !/[kw]/.test(word))
    .map((word) => ({ word, common: common.has(word), offensive: offensive.has(word) }));
  return gzipSync(packWords(words), { level: 9 });
}

/** The dictionary of Cazaletras. Packing takes seconds, so it is cached under its inputs' hash. */
export function packedWords(): Buffer {
  const hash = createHash('sha256');
  for (const input of INPUTS) hash.update(readFileSync(fromRoot(input)));
  const cached = fromRoot('.cache', `words-${hash.digest('hex').slice(0, 16)}.gz`);
  if (!existsSync(cached)) {
    // Tests run side by side, and none may read it half written.
    mkdirSync(fromRoot('.cache'), { recursive: true });
    writeFileSync(`${cached}.${process.pid}`, pack());
    renameSync(`${cached}.${process.pid}`, cached);
  }
  return readFileSync(cached);
}
