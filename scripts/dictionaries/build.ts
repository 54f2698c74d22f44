import { existsSync, writeFileSync } from 'node:fs';
import { fold } from '../../src/core/words/letters';
import { WORD_LENGTHS } from '../../src/core/words/lexicon';
import { fromRoot } from '../paths';
import { readCoachLists } from './coach-lists';
import { asText, readList, readSecrets } from './files';
import { buildOpenings } from './openings';
import { extendSchedule } from './schedule';
import { buildWordLists } from './word-lists';

function write(name: string, text: string): void {
  writeFileSync(fromRoot('dictionaries', name), text);
  console.log(`${name}: ${text.split('\n').length - 1} lines`);
}

for (const [name, text] of buildWordLists()) write(name, text);

for (const length of WORD_LENGTHS) {
  const name = `daily-${length}.txt`;
  const scheduled = existsSync(fromRoot('dictionaries', name)) ? readList(name) : [];
  write(name, asText(extendSchedule(scheduled, readSecrets(length).map(fold))));
}

// Last, because it is worked out from the lists above.
write(
  'openings.json',
  buildOpenings({ 5: readCoachLists(5), 6: readCoachLists(6), 7: readCoachLists(7) }),
);
