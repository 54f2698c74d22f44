import { gunzipSync, strFromU8 } from 'fflate';
import * as v from 'valibot';
import { PAGE_BLOCKS, SharedListSchema } from '../../core/lists/shared-page';
import { readWords } from '../../core/words/packed-words';

function block(id: string): Uint8Array {
  const binary = atob(document.getElementById(id)?.textContent ?? '');
  return gunzipSync(Uint8Array.from(binary, (character) => character.charCodeAt(0)));
}

export const sharedList = v.parse(SharedListSchema, JSON.parse(strFromU8(block(PAGE_BLOCKS.list))));

const wordsByLength = new Map<number, Set<string>>();

/** A word longer than the page's dictionary goes is taken on trust. */
export function isAccepted(word: string): boolean {
  const { length } = word;
  if (length > sharedList.knownLetters) return true;
  const words = wordsByLength.get(length) ?? new Set<string>();
  if (!wordsByLength.has(length)) {
    readWords(
      block(PAGE_BLOCKS.words),
      ['', 0],
      (known) => known.length !== length || !!words.add(known),
    );
    wordsByLength.set(length, words);
  }
  return words.has(word);
}
