import * as v from 'valibot';
import { matching } from '../core/values/schema-parts';
import { WordLengthSchema } from '../core/words/lexicon';
import type { Findings } from '../core/words/consult';
import { ConsultationSchema } from '../core/words/consultation';
import type { Explanation } from '../core/words/explain';
import type { Cell } from '../core/words/conjugation';
import type { Lookup } from '../core/words/definition';
import { WordChoiceSchema } from '../core/words/word-choice';
import { replies } from './replies';
import { madeOf, SPELLED_ALPHABET } from '../core/words/letters';

/** Or a phrase. */
const Word = matching(madeOf(`${SPELLED_ALPHABET} `, 1, 60));

export const WORD_CHANNELS = {
  'word:explain': replies<Explanation[]>().to(Word),
  'word:consult': replies<Findings>().to(ConsultationSchema),
  'word:conjugate': replies<Cell[] | null>().to(Word),
  /** How many secrets of a length fit a choice. */
  'word:count': replies<number>().to(
    v.object({ length: WordLengthSchema, choice: WordChoiceSchema }),
  ),
  'word:look-up': replies<Lookup>().to(Word),
};
