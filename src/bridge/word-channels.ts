import type { MetWord } from '../core/learning/words-met';
import { matching } from '../core/values/schema-parts';
import type { Lookup } from '../core/words/definition';
import type { Spelling } from '../core/words/lexicon';
import { Nothing, replies } from './replies';

const Word = matching(/^[a-zñáéíóúü]{1,49}$/);

export const WORD_CHANNELS = {
  'word:spellings': replies<Spelling[]>().to(Word),
  'word:look-up': replies<Lookup>().to(Word),
  'word:met': replies<MetWord[]>().to(Nothing),
};
