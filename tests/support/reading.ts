import { readList } from '../../src/core/lists/reading/read-list';
import { lexicon } from './context';

export const read = (text, choices = {}) => readList(text, choices, lexicon);

/** «word=clue|word», without the dictionary's own clues. */
export const said = ({ entries }) =>
  entries
    .map(({ written, clue, isOurs }) => (clue && !isOurs ? `${written}=${clue}` : written))
    .join('|');
