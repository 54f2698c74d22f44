import type { WordLength } from '../../src/core/words/lexicon';
import type { CoachLists } from '../../src/core/solver/report';
import { Dictionaries } from '../../src/main/dictionaries/dictionaries';
import { fromRoot } from '../paths';

/** The lists exactly as the app hands them to the coach. */
export function readCoachLists(length: WordLength): CoachLists {
  return new Dictionaries(fromRoot('dictionaries')).coachLists(length);
}
