import type { CoachLists } from '../../src/core/words/coach-lists';
import { fold } from '../../src/core/words/letters';
import type { WordLength } from '../../src/core/words/lexicon';
import { Dictionaries } from '../../src/main/dictionaries/dictionaries';
import { fromRoot } from '../paths';
import { readSecrets } from './files';

/** The coach's lists, and the secrets that it is tested on. */
export interface TestedLists extends CoachLists {
  secrets: readonly string[];
}

export const readCoachLists = (length: WordLength): TestedLists => ({
  ...new Dictionaries(fromRoot('dictionaries')).coachLists(length),
  secrets: readSecrets(length).map(fold),
});
