import { readFileSync, writeFileSync } from 'node:fs';
import { gunzipSync, gzipSync } from 'node:zlib';
import { WORD_LENGTHS } from '../../src/core/words/lexicon';
import { Dictionaries } from '../../src/main/dictionaries/dictionaries';
import { SPELLING_FILE } from '../../src/main/dictionaries/spelling-book';
import { fromRoot } from '../paths';
import { readCoachLists } from './coach-lists';
import { asText } from './files';
import { formLines } from './forms';
import { buildOpenings } from './openings';
import { spellingText } from './spelling/book';
import { properNames } from './proper-names';
import { buildWordLists } from './word-lists';

function write(name: string, text: string): void {
  writeFileSync(fromRoot('dictionaries', name), text);
  console.log(`${name}: ${text.split('\n').length - 1} lines`);
}

/** Versions of zlib zip the same bytes differently, so a file that is current is left alone. */
function writeZipped(name: string, bytes: Buffer): void {
  const path = fromRoot('dictionaries', name);
  if (!holds(path, bytes)) writeFileSync(path, gzipSync(bytes, { level: 9 }));
  console.log(`${name}: ${bytes.length} bytes unzipped`);
}

function holds(path: string, bytes: Buffer): boolean {
  try {
    return gunzipSync(readFileSync(path)).equals(bytes);
  } catch {
    return false;
  }
}

const { lists, indexes } = buildWordLists();
for (const [name, text] of lists) write(name, text);
for (const [name, bytes] of indexes) writeZipped(name, bytes);

// Last, because the coach's files are worked out from the lists above.
const lexicon = new Dictionaries(fromRoot('dictionaries'));
for (const length of WORD_LENGTHS) write(`forms-${length}.txt`, asText(formLines(length, lexicon)));
write(
  'openings.json',
  buildOpenings({ 5: readCoachLists(5), 6: readCoachLists(6), 7: readCoachLists(7) }),
);
writeZipped(SPELLING_FILE, Buffer.from(spellingText(lexicon)));
write('proper-names.txt', asText(properNames()));
