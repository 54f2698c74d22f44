import { PRACTICE_GROUPS, type Group } from '../../core/spelling/doubts';
import { WORD_LEVELS, type WordLevel } from '../../core/words/entry';
import { HEADWORD, readList } from './read-list';

/** One sense of a word that sounds like another. */
export interface SoundAlike {
  /** The first word of those that sound the same. */
  set: string;
  group: Group;
  level: WordLevel;
  word: string;
  /** It goes on from the word: «tuvo» … «es el pasado de «tener»». */
  meaning: string;
  sentences: string[];
}

const LINE = [HEADWORD, PRACTICE_GROUPS.join('|'), WORD_LEVELS.join('|'), HEADWORD]
  .map((column) => `(?:${column})`)
  .join('\t');

export const readSoundAlikes = (folder: string): SoundAlike[] =>
  readList(folder, 'sound-alikes.tsv', `${LINE}(?:\t[^\t\n]+){2,}`).map((line) => {
    const [set = '', group, level, word = '', meaning = '', ...sentences] = line.split('\t');
    return { set, group: group as Group, level: level as WordLevel, word, meaning, sentences };
  });
