import { playableEntries } from '../../src/core/lists/list-round';
import { makeSheet } from '../../src/core/paper/sheet';
import { seededRandom, shuffled } from '../../src/core/values/random';
import { lexicon } from './context';

let glossary;

/** So many of the glossary's entries, phrases too, each with its definition as its clue. */
export function glossaryList(count, seed = 1) {
  glossary ??= lexicon.entries().filter(({ word }) => word.length > 1);
  return shuffled(glossary, seededRandom(seed))
    .slice(0, count)
    .map(({ word, definition }) => ({ written: word, clue: definition }));
}

/** Of `{written, clue}`, or of bare words, each of which gets a clue of its own. */
export function sheetOf(entries, options) {
  const clued = entries.map((entry, at) =>
    entry.written ? entry : { written: entry, clue: `Pista ${at}` },
  );
  const all = { seed: 1, portion: 0, isHard: false, isByClues: false, ...options };
  return makeSheet('Lista', playableEntries(clued), all, lexicon);
}
