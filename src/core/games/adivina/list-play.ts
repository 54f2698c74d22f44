import * as v from 'valibot';
import { turnClue, oneAtATime, type ListPlay, type ListTurn } from '../../lists/list-turn';
import { judgeGuess, type GuessTerms } from '../../tiles/guess';
import { TileWordSchema, usualPuzzle } from '../../tiles/puzzle';
import { fold } from '../../words/letters';
import type { Adivina, AdivinaSetup, AdivinaState } from './types';

export const turnOf = ({ setup }: AdivinaState): ListTurn | null =>
  setup.mode === 'list' ? setup.turn : null;

export const lists: ListPlay<Adivina> = {
  takes: ({ word }) => v.is(TileWordSchema, word),
  deal: oneAtATime,
  request: ([turn]) => ({ game: 'adivina', mode: 'list', turn }),
  turnsOf: ({ setup }) => (setup.mode === 'list' ? [setup.turn] : []),
};

export const listSetup = (turn: ListTurn): AdivinaSetup => ({
  game: 'adivina',
  mode: 'list',
  turn,
  ...usualPuzzle(turn.word),
  limit: null,
  hard: false,
});

/** The list's own words always count. Tildes are dropped, since its words are written with them. */
export function judgeListGuess(
  state: AdivinaState,
  typed: string,
  known: GuessTerms['lexicon'],
  listed: readonly string[],
) {
  const lexicon: GuessTerms['lexicon'] = {
    accepts: (word) =>
      turnOf(state)?.anyLetters === true || known.accepts(word) || listed.map(fold).includes(word),
    spellings: (word) => known.spellings(word),
    dictionaryForms: (word) => known.dictionaryForms(word),
    entry: (word) => known.entry(word),
    verbWithPronoun: (word) => known.verbWithPronoun(word),
    soundAlikes: (word) => known.soundAlikes(word),
  };
  return judgeGuess(state.setup, state.guesses, typed, { lexicon, dropsTildes: true, hard: false });
}

/** A list's only hint is its clue. */
export const isClueHeldBack = (turn: ListTurn, { hints }: AdivinaState): boolean =>
  turn.clue !== '' && !turn.isClueShown && hints.length === 0;

export const shownClue = (turn: ListTurn, state: AdivinaState): string | null =>
  turn.clue && !isClueHeldBack(turn, state) ? turnClue(turn) : null;

export const clueHint = (turn: ListTurn) =>
  ({ kind: 'definition', definition: turnClue(turn) }) as const;
