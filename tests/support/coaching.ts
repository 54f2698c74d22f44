import { adivina } from '../../src/core/games/adivina';
import { analyseOther, reportOn } from '../../src/core/games/adivina/coach/coaching';
import { playedGame } from '../../src/core/games/adivina/coach/played-game';
import { tasks } from '../../src/core/games/adivina/tasks';
import { usualPuzzle } from '../../src/core/tiles/puzzle';
import { adviceText, isSlip, reasonText } from '../../src/renderer/games/adivina/coach/reason-text';
import { knowledgeText } from '../../src/renderer/text/knowledge';
import { lexicon, tableFor } from './context';

/** The real coach, on this thread. */
const helpers = { lexicon, background: tasks(lexicon) };

export const HINT = { type: 'hint' };

/** Plays a game by the real rules. Each move is a guess, or `HINT`. */
export async function play(secret, moves, changes = {}) {
  const setup = { game: 'adivina', mode: 'random', limit: null, hard: false, ...changes };
  const table = tableFor(adivina.rules, { ...usualPuzzle(secret), ...setup });
  for (const move of moves) {
    const refusal = await table.act(move === HINT ? HINT : { type: 'guess', word: move });
    if (refusal) throw new Error(`Refused: ${JSON.stringify(refusal)}`);
  }
  return table;
}

export const known = ({ view }) => knowledgeText(view.boards[0], view.tries, view.hints);

/** The report on each guess, with its two sentences as the screen says them. */
export async function cardsOf({ state }) {
  const report = await reportOn(playedGame(state, lexicon), state.setup.secrets[0], helpers);
  const spelled = (word) => (report.spellings[word] ?? word).toUpperCase();
  const said = (pieces) =>
    pieces.map((piece) => (piece.word ? spelled(piece.word) : piece)).join('');
  return report.guesses.map((guess) => ({
    ...guess,
    possible: guess.before.words?.map(({ word }) => spelled(word)),
    why: said(reasonText(guess, report.inflections[guess.word])),
    advised: said(adviceText(guess)),
    warns: isSlip(guess),
  }));
}

export const analyseTyped = (guesses, answer, others = {}) =>
  analyseOther({ guesses, answer, hard: false, trustsWords: false, ...others }, helpers);
