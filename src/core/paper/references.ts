import { withGaps } from '../asking/gaps';
import type { Exercises } from './exercises';
import type { Mentions } from './mentions';
import type { PaperWord } from './paper-word';

/** The clue with the place of each answer that it names, where that has one, instead of the answer. */
function clueWithPlaces(
  clue: string,
  named: ReadonlyMap<PaperWord, string[]> | undefined,
  placeOf: (word: PaperWord) => string | undefined,
): string {
  // The longest first, so that «mar» takes nothing from «estrella de mar».
  const placed = [...(named ?? [])]
    .filter(([word]) => placeOf(word))
    .sort(([one], [other]) => other.word.length - one.word.length);
  // The places go in last, since their own words may be answers.
  const marked = placed.reduce(
    (text, [, forms], at) => withGaps(text, '', forms, `\0${at}\0`),
    clue,
  );
  return marked
    .split('\0')
    .map((piece, at) => {
      const word = at % 2 === 1 && placed[Number(piece)]?.[0];
      return word ? `[respuesta ${placeOf(word)}]` : piece;
    })
    .join('');
}

/** `lists` are the words of each grid. */
function withPlaces<Word extends PaperWord>(
  lists: readonly Word[][],
  mentions: Mentions,
  placeOf: (word: Word, at: number) => string,
  gridName = '',
): Word[][] {
  const named = new Map([...mentions].map(([{ written }, others]) => [written, others]));
  const places = new Map(
    lists.flatMap((words, list) =>
      words.map((word, at) => [word.written, { list, place: placeOf(word, at) }] as const),
    ),
  );
  return lists.map((words, own) =>
    words.map((word) => ({
      ...word,
      clue: clueWithPlaces(word.clue, named.get(word.written), ({ written }) => {
        const found = places.get(written);
        return found && found.list !== own
          ? `${found.place} ${gridName} ${found.list + 1}`
          : found?.place;
      }),
    })),
  );
}

const byOrder = (_: PaperWord, at: number) => String(at + 1);

/** No clue says another answer: it says where that answer is asked for, «Cría de la [respuesta 7]». */
export function withReferences(exercises: Exercises, mentions: Mentions): Exercises {
  switch (exercises.kind) {
    case 'crossword': {
      const lists = withPlaces(
        exercises.grids.map(({ words }) => words),
        mentions,
        ({ number, isAcross }) => `${number} ${isAcross ? 'horizontal' : 'vertical'}`,
        'del crucigrama',
      );
      return {
        ...exercises,
        grids: exercises.grids.map((grid, at) => ({ ...grid, words: lists[at] ?? [] })),
      };
    }
    case 'word-search': {
      const lists = withPlaces(
        exercises.grids.map(({ words }) => words),
        mentions,
        byOrder,
        'de la sopa',
      );
      return {
        ...exercises,
        grids: exercises.grids.map((grid, at) => ({ ...grid, words: lists[at] ?? [] })),
      };
    }
    case 'exam': {
      const [first, second] = exercises.versions;
      const version = (words: PaperWord[]) => withPlaces([words], mentions, byOrder).flat();
      return { ...exercises, versions: [version(first), version(second)] };
    }
    case 'matching':
      return exercises;
  }
}
