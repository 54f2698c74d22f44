import { onDemand } from '../../core/values/on-demand';
import { chosenWords } from '../../core/words/word-choice';
import type { Services } from '../services';
import type { Handlers } from '../../bridge/channels';

export function wordHandlers({ environment, lexicon }: Services) {
  const definitions = onDemand(async () =>
    (await import('../definitions/open-definitions')).openDefinitions(environment),
  );
  return {
    'word:explain': async (word) =>
      (await import('../../core/words/explain')).explain(word, lexicon),
    'word:consult': async (consultation) =>
      (await import('../../core/words/consult')).consult(consultation, lexicon),
    'word:conjugate': (verb) => lexicon.conjugation(verb),
    'word:count': ({ length, choice }) => chosenWords(lexicon.secrets(length), choice).length,
    'word:look-up': async (word) => (await definitions()).lookUp(word),
  } satisfies Partial<Handlers>;
}
