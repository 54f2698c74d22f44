import { wordsMet } from '../../core/learning/words-met';
import type { Services } from '../services';
import type { Handlers } from './handlers';

export function wordHandlers({ definitions, lexicon, store }: Services) {
  return {
    'word:spellings': (word) => {
      const known = lexicon.lookUp(word);
      // Wikcionario may know a word that the lists do not.
      return known.length > 0 ? known : [{ word, dictionaryForms: [], entries: [] }];
    },
    'word:look-up': (word) => definitions.lookUp(word),
    async 'word:met'() {
      const { games } = store.household.current;
      await games.ready();
      return wordsMet(games.finished, lexicon);
    },
  } satisfies Partial<Handlers>;
}
