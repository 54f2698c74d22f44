import type { MetWord } from '../core/learning/words-met';
import { matching } from '../core/values/schema-parts';
import { ConsultationSchema, type Explanation, type Findings } from '../core/words/consult';
import type { Lookup } from '../core/words/definition';
import { Nothing, replies } from './replies';

const Word = matching(/^[a-zñáéíóúü]{1,60}$/);

export const WORD_CHANNELS = {
  'word:explain': replies<Explanation[]>().to(Word),
  'word:consult': replies<Findings>().to(ConsultationSchema),
  'word:look-up': replies<Lookup>().to(Word),
  'word:met': replies<MetWord[]>().to(Nothing),
};
