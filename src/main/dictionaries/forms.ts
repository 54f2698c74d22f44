import type { Form } from '../../core/words/coach-lists';
import type { WordLength } from '../../core/words/lexicon';
import { readList, SPELLED, FOLDED } from './read-list';

const NO_TOPICS: readonly string[] = [];

/** A line is a folded dictionary form, its fame, and the topic of each entry that it has. */
export function readForms(folder: string, length: WordLength): Form[] {
  const line = `${FOLDED}{${length}} [012](?: ${SPELLED}+)*`;
  return readList(folder, `forms-${length}.txt`, line).map((text) => ({
    word: text.slice(0, length),
    fame: Number(text[length + 1]),
    topics: text.length > length + 2 ? text.slice(length + 3).split(' ') : NO_TOPICS,
  }));
}
