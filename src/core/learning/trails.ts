import { datingOf } from '../play/game-order';
import { wordsShownBy } from '../any-game/games';
import type { Game } from '../play/record';
import type { ShownWord } from '../play/rules';
import type { PlayerSummary } from '../players/names';
import { answersTo } from '../players/seats';
import { groupBy } from '../values/group-by';
import type { Dated } from '../values/timeline';
import { keyOf } from './key';
import { noteText } from './notes';
import type { Answer, Listed, Mark, Note } from './answers-and-marks';

/** A word at the end of a game. */
interface Meeting extends Listed, Dated {
  type: ShownWord['result'];
  word: string;
}

export type WordEvent = (Meeting | Mark | Answer) & Dated;

/** All that has happened to one word, in order. */
export type Trail = readonly WordEvent[];

export function meetingsIn(games: readonly Game[], player: PlayerSummary): WordEvent[] {
  return games.flatMap((game) =>
    wordsShownBy(game).flatMap(({ word, result, guesser, ...listed }) =>
      guesser && !answersTo(player, guesser.player)
        ? []
        : [{ ...listed, ...datingOf(game), type: result, word: keyOf(word) }],
    ),
  );
}

/** Sorts events that are in order by the word that each is reviewed as. */
export const trailsOf = (
  events: readonly WordEvent[],
  keys: ReadonlyMap<string, string>,
): Map<string, Trail> => groupBy(events, ({ word }) => keys.get(word) ?? word);

export const notesIn = (events: readonly WordEvent[]): Note[] =>
  events.filter((event): event is Note => 'type' in event && event.type === 'note');

/** The player's note, and what the latest list to hold the word said of it. */
export function remarksIn(trail: Trail): Listed & { note: string } {
  let listed: Listed = {};
  for (const event of trail) {
    if ('list' in event || 'clue' in event) {
      listed = { written: event.written, clue: event.clue, list: event.list };
    }
  }
  return { ...listed, note: noteText(notesIn(trail)) };
}
