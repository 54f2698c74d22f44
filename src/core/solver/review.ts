import { scoreRows } from '../tiles/scoring';
import type { Adviser } from './adviser';
import { cluesAt, countWords, isPossible, type Clues, type PlayedGame } from './clues';
import { FITTING_SKILL, luckOf, skillOf } from './grades';
import { Outcomes } from './outcomes';
import { patternOf } from './patterns';
import { FAME, type Form } from '../words/coach-lists';
import { mayBeOnTopic, reasonFor } from './reasons';
import type { GuessReport, PossibleWords } from './report';

/** The most words that a report lists by name. */
const SHORT_LIST = 50;

function describe(forms: readonly Form[], unsaid: string | null): PossibleWords {
  const named = () =>
    forms
      .filter(({ word }) => word !== unsaid)
      .map(({ word, fame }) => ({ word, isEveryday: fame === FAME.everyday }));
  return { ...countWords(forms), words: forms.length > SHORT_LIST ? null : named() };
}

/** Sets a guess beside the coach's word, for someone who knew these clues. */
function compare(adviser: Adviser, game: PlayedGame, turn: number, word: string, clues: Clues) {
  const { vocabulary } = adviser;
  const position = adviser.positionAt(game, turn, clues);
  const advised = adviser.advise(position);
  const id = vocabulary.pool.findIndex((form) => form.word === word);
  const form = vocabulary.pool[id];
  const candidates =
    form && mayBeOnTopic(form, clues)
      ? [...position.candidates, id].sort((a, b) => a - b)
      : position.candidates;
  const outcomesOf = (guess: string) =>
    new Outcomes(vocabulary, { ...position, candidates }, guess);
  const [played, coach] = [outcomesOf(word), outcomesOf(advised ?? word)];
  const least = position.triesLeft > 1 && clues.fitsLetters(word) ? FITTING_SKILL : 0;
  const possible = position.candidates.map((candidate) => vocabulary.form(candidate));
  return { form, possible, advised, played, coach, skill: Math.max(least, skillOf(played, coach)) };
}

/** Grades each guess against the coach's word in the same position. */
export function reviewGuesses(adviser: Adviser, game: PlayedGame): GuessReport[] {
  return scoreRows(game.secret, game.guesses).map((row, turn) => {
    const { word } = row;
    const clues = cluesAt(game, turn);
    const isLastTry = turn === game.tries - 1;
    const compared = compare(adviser, game, turn, word, clues);
    const { form, possible, advised, played, coach } = compared;
    // A definition does not bring its word to everyone's mind, and a good guess still helps.
    const skill =
      clues.defined && word !== clues.defined && !isLastTry
        ? Math.ceil(compare(adviser, game, turn, word, { ...clues, defined: null }).skill / 2)
        : compared.skill;
    const next = cluesAt(game, turn + 1, turn);
    const left = possible.filter((other) => isPossible(other, next));
    const earlier = game.guesses.slice(0, turn);
    return {
      ...row,
      told: game.told.filter(({ afterGuesses }) => afterGuesses === turn),
      before: describe(possible, adviser.unsaid),
      after: describe(left, adviser.unsaid),
      skill,
      luck: luckOf(played, patternOf(row.marks)),
      isLastTry,
      reason: reasonFor({ word, form, earlier, clues, possible, skill }),
      advice: advised
        ? {
            word: advised,
            couldWin: possible.some((other) => other.word === advised),
            leaves: coach.expectedAfter,
            guessLeaves: played.expectedAfter,
          }
        : null,
    };
  });
}
