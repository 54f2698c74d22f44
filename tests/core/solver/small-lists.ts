import { FAME } from '../../../src/core/words/coach-lists';

/** Five everyday words that differ in one letter, and a plural that tells them all apart. */
const EVERYDAY = ['santa', 'canta', 'manta', 'tanta', 'yanta'];

export function smallLists({
  everyday = EVERYDAY,
  known = [],
  rare = [],
  topics = {},
  common = ['libro', 'cimas', 'fuego'],
  offensive = [],
} = {}) {
  const forms = Object.entries({ everyday, known, rare }).flatMap(([fame, words]) =>
    words.map((word) => ({ word, fame: FAME[fame], topics: topics[word] ?? [] })),
  );
  const accepted = [...new Set([...forms.map(({ word }) => word), ...common, 'mayos', 'niños'])];
  return {
    forms,
    secrets: everyday,
    common: () => common,
    accepted: () => accepted,
    inflected: () => ['mayos'],
    isOffensive: (word) => offensive.includes(word),
  };
}

export const gameOf = (secret, guesses, others = {}) => ({
  secret,
  guesses,
  hard: false,
  tries: 6,
  told: [],
  anyForm: false,
  ...others,
});
