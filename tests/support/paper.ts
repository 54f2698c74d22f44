import { glossaryLists } from '../../scripts/bench/glossary-lists';
import { playableEntries } from '../../src/core/lists/list-round';
import { makeSheet } from '../../src/core/paper/sheet';
import { lexicon } from './context';

export const glossaryList = glossaryLists(lexicon);

/** Of `{written, clue}`, or of bare words, each of which gets a clue of its own. */
export function sheetOf(entries, options) {
  const clued = entries.map((entry, at) =>
    entry.written ? entry : { written: entry, clue: `Pista ${at}` },
  );
  const all = {
    seed: 1,
    portion: 0,
    isHard: false,
    isByClues: false,
    allowsRelatives: true,
    ...options,
  };
  return makeSheet('Lista', playableEntries(clued), all, lexicon);
}
