import type { PlayContext } from '../../core/play/rules';
import { localDay } from '../../core/values/calendar';
import type { Random } from '../../core/values/random';
import type { Lexicon } from '../../core/words/lexicon';
import { settings } from '../platform/settings';
import { isAccepted } from './page-data';
import { ENTRIES } from './page-games';

const none = () => [];

/** The page knows which words exist, and nothing about them. A list's game may ask only this. */
const LEXICON: Partial<Lexicon> = {
  accepts: isAccepted,
  verbWithPronoun: () => null,
  spellings: (word) => [word],
  dictionaryForms: none,
  soundAlikes: none,
  lookUp: none,
  entry: () => null,
  meaning: () => null,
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
