import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { gunzipSync, gzip } from 'node:zlib';
import * as v from 'valibot';
import { lotOf, playableEntries, withForms, type RoundOptions } from '../../core/lists/list-round';
import {
  MAX_PAGE_BYTES,
  PAGE_BLOCKS,
  SharedListSchema,
  type SharedList,
} from '../../core/lists/shared-page';
import { LIST_LIMITS, type ListRefusal, type WordList } from '../../core/lists/word-list';
import { accept, refuse, type Decision } from '../../core/values/decision';
import { PUZZLE_LETTERS } from '../../core/tiles/puzzle';
import type { Lexicon } from '../../core/words/lexicon';
import { packWords, readWords, type ListedWord } from '../../core/words/packed-words';
import { UNKNOWN_SPELLING } from '../../core/words/word-spelling';
import { inSlices } from '../files/slices';

const blockOf = (id: string) => new RegExp(`(<script id="${id}"[^<>]{0,80}>)([^<]*)`);

async function fill(page: string, id: string, data: string | Uint8Array): Promise<string> {
  const packed = await promisify(gzip)(data, { level: 9 });
  return page.replace(blockOf(id), (_, tag: string) => tag + packed.toString('base64'));
}

function wordsUpTo(letters: number, lexicon: Lexicon): Uint8Array {
  const words: ListedWord[] = [];
  readWords(lexicon.packed(), ['', 0], (word) => {
    if (word.length <= letters) words.push({ word, common: false, offensive: false });
    return letters > 0;
  });
  return packWords(words);
}

/** By it a pupil's result follows a word that is corrected. The whole id would take too much room. */
const shortId = (id: string) => Math.floor(lotOf('', id) * 36 ** 5).toString(36);

/** More would crowd out the dictionary that guesses are checked against. */
const MOST_SPELLINGS = 500;

const spellingsOf = (entries: WordList['entries'], lexicon: Lexicon): SharedList['spellings'] =>
  [
    ...new Set(playableEntries(entries).flatMap(({ word }) => [word, ...word.split(/[ -]/)])),
  ].flatMap((word, index) => {
    const spelling = lexicon.spellingOf(word);
    if (!spelling) return [];
    if (index < MOST_SPELLINGS) return [[word, spelling]];
    // With no room for its lessons, its other right spellings must still pass.
    const { also, rare } = spelling;
    return also.length > 0 ? [[word, { ...UNKNOWN_SPELLING, also, rare }]] : [];
  });

/** A page that plays the list, with as much of the dictionary as its guesses need and its size allows. */
export async function pageOf(
  { id, name, anyLetters, entries }: WordList,
  options: RoundOptions,
  { lexicon, appFolder }: { lexicon: Lexicon; appFolder: string },
): Promise<Decision<string, ListRefusal>> {
  const template = await readFile(join(appFolder, 'out', 'page', 'list.html'), 'utf8');
  const lengths = playableEntries(anyLetters ? [] : entries).flatMap(({ word }) =>
    /[ -]/.test(word) || word.length > PUZZLE_LETTERS.max ? [] : [word.length],
  );
  const texts: SharedList['entries'] = [];
  await inSlices(entries, ({ id: entry, written, clue }) =>
    texts.push(withForms({ id: shortId(entry), written, clue }, lexicon)),
  );
  const spellings = spellingsOf(entries, lexicon);
  for (const knownLetters of [...new Set([0, ...lengths])].sort((one, other) => other - one)) {
    const shared: SharedList = {
      id,
      name,
      anyLetters,
      entries: texts,
      options,
      spellings,
      knownLetters,
    };
    const withList = await fill(template, PAGE_BLOCKS.list, JSON.stringify(shared));
    const page = await fill(withList, PAGE_BLOCKS.words, wordsUpTo(knownLetters, lexicon));
    if (Buffer.byteLength(page) < MAX_PAGE_BYTES) return accept(page);
  }
  return refuse({ reason: 'page-too-large' });
}

/** Reads the page's data, and runs none of it. */
export function listInPage(page: string): Decision<SharedList, ListRefusal> {
  const block = blockOf(PAGE_BLOCKS.list).exec(page)?.[2];
  if (block === undefined) return refuse({ reason: 'page-foreign' });
  try {
    const json = gunzipSync(Buffer.from(block, 'base64'), {
      maxOutputLength: LIST_LIMITS.fileBytes,
    });
    return accept(v.parse(SharedListSchema, JSON.parse(json.toString())));
  } catch {
    return refuse({ reason: 'page-damaged' });
  }
}

/** Letters and digits alone, so that a list's name cannot steer the path. */
export const pageNameOf = ({ name }: WordList): string =>
  `lista-${
    name
      .match(/[\p{L}\p{N}]+/gu)
      ?.join('-')
      .toLowerCase() ?? 'de-palabras'
  }.html`;
