import { consult } from '../../core/words/consult';
import { explain } from '../../core/words/explain';
import { chosenWords } from '../../core/words/word-choice';
import type { Services } from '../services';
import type { Handlers } from '../../bridge/channels';

export function wordHandlers({ definitions, lexicon }: Services) {
  return {
    'word:explain': (word) => explain(word, lexicon),
    'word:consult': (consultation) => consult(consultation, lexicon),
    'word:conjugate': (verb) => lexicon.conjugation(verb),
    'word:count': ({ length, choice }) => chosenWords(lexicon.secrets(length), choice).length,
    'word:look-up': (word) => definitions.lookUp(word),
  } satisfies Partial<Handlers>;
}
