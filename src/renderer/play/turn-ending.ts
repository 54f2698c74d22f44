import type { TurnView } from '../../core/lists/list-turn';
import { revealedEntry } from '../components/list-results';
import type { Ending } from './ending';
import { onwardText } from '../text/lists';
import { playHost } from './play-host';

/** The parts of a game's ending that a list's turn has its own way. */
export const turnEnding = (
  turn: TurnView,
): Pick<Ending, 'body' | 'playAgain' | 'playAgainLabel'> => ({
  body: turn.entry && revealedEntry(turn.entry),
  playAgain: () => playHost().playOn(turn.list),
  playAgainLabel: onwardText(turn),
});
