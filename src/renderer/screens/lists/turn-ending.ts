import type { TurnView } from '../../../core/lists/list-turn';
import { revealedEntry } from '../../components/list-results';
import type { Ending } from '../../play/ending';
import { onwardText } from '../../text/lists';
import { playOn } from './routes';

/** The parts of a game's ending that a list's turn has its own way. */
export const turnEnding = (
  turn: TurnView,
): Pick<Ending, 'body' | 'playAgain' | 'playAgainLabel'> => ({
  body: turn.entry && revealedEntry(turn.entry),
  playAgain: () => playOn(turn.list),
  playAgainLabel: onwardText(turn),
});
