import { changed, changeTo } from './changes';
import { fold } from './letters';

export interface DictionaryForm {
  word: string;
  isVerb: boolean;
}

/** One way to spell a folded word. */
export interface Reading {
  spelling: string;
  /** How much it is used, from 0 (never seen) to MOST_USED. Each step doubles it. */
  use: number;
  /** The spelling itself comes first, if it is one. Empty when no source tells. */
  forms: DictionaryForm[];
}

export const MOST_USED = 10;

/*
 * A reading is written as changes to the end of a word, so that thousands of words share one:
 * «comimos» and «bebimos» both lose four letters and gain «er». A tilde is noted by its place
 * from the end, as in «2í».
 */
export type ReadingPattern = [tildes: string, use: number, ...forms: string[]];

const VERB = '*';

function tildesOf(spelling: string): string {
  return [...spelling]
    .map((letter, at) => (letter === fold(letter) ? '' : `${spelling.length - at}${letter}`))
    .join('');
}

function withTildes(word: string, tildes: string): string {
  const letters = [...word];
  for (const [, fromEnd, letter = ''] of tildes.matchAll(/(\d+)(\D)/g)) {
    letters[word.length - Number(fromEnd)] = letter;
  }
  return letters.join('');
}

const changeOf = ({ word, isVerb }: DictionaryForm, spelling: string): string =>
  changeTo(word, spelling) + (isVerb ? VERB : '');

const formBy = (spelling: string, change: string): DictionaryForm => ({
  word: changed(spelling, change.replace(VERB, '')),
  isVerb: change.endsWith(VERB),
});

export const patternOf = ({ spelling, use, forms }: Reading): ReadingPattern => [
  tildesOf(spelling),
  use,
  ...forms.map((form) => changeOf(form, spelling)),
];

export function readingOf(word: string, [tildes, use, ...changes]: ReadingPattern): Reading {
  const spelling = withTildes(word, tildes);
  return { spelling, use, forms: changes.map((change) => formBy(spelling, change)) };
}
