import type { PlayContext } from '../../core/play/rules';
import { localDay } from '../../core/values/calendar';
import type { Random } from '../../core/values/random';
import type { Lexicon } from '../../core/words/lexicon';
import { settings } from '../platform/settings';
import { isAccepted, sharedList } from './page-data';
import { ENTRIES } from './page-games';

const none = () => [];
const SPELLINGS = new Map(sharedList.spellings);

/** The page knows which words exist, and why its own are spelt as they are. A list's game may ask only this. */
const LEXICON: Partial<Lexicon> = {
  accepts: isAccepted,
  verbWithPronoun: () => null,
  spellings: (word) => [word],
  dictionaryForms: none,
  soundAlikes: none,
  lookUp: none,
  entry: () => null,
  meaning: () => null,
  spellingOf: (word) => SPELLINGS.get(word) ?? null,
};

export const pageContext = (random: Random): PlayContext => ({
  lexicon: LEXICON as Lexicon,
  background: {},
  random,
  today: localDay(new Date()),
  settings: settings(),
  players: [],
  finished: none,
  listedWords: () => Promise.resolve(ENTRIES.map(({ word }) => word)),
});
