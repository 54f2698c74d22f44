import { wordsShownBy } from '../any-game/games';
import type { Game } from '../play/record';
import type { ShownWord } from '../play/rules';
import { isSameName } from '../players/names';
import type { Day } from '../values/calendar';
import { keyOf } from './key';
import type { Answer, Listed, Mark } from './answers-and-marks';

/** A word at the end of a game. */
interface Meeting extends Listed {
  type: ShownWord['result'];
  word: string;
  stamp: number;
  day: Day;
}

export type WordEvent = Meeting | Mark | Answer;

/** All that has happened to one word, in order. */
export type Trail = readonly WordEvent[];

export function meetingsIn(games: readonly Game[], playerName: string): WordEvent[] {
  return games.flatMap((game) => {
    const { stamp, startedOn, playedOn: day = startedOn } = game.record;
    return wordsShownBy(game)
      .filter(({ guesser }) => guesser === undefined || isSameName(guesser, playerName))
      .map(({ word, result, ...listed }) => ({
        ...listed,
        type: result,
        word: keyOf(word),
        stamp,
        day,
      }));
  });
}

export function trailsOf(...logs: (readonly WordEvent[])[]): Map<string, Trail> {
  const trails = new Map<string, WordEvent[]>();
  for (const log of logs) {
    for (const event of log) {
      const trail = trails.get(event.word);
      if (trail) trail.push(event);
      else trails.set(event.word, [event]);
    }
  }
  for (const trail of trails.values()) trail.sort((one, other) => one.stamp - other.stamp);
  return trails;
}

/** The player's note, and what the latest list to hold the word said of it. */
export function remarksIn(trail: Trail): Listed & { note: string } {
  let listed: Listed = {};
  let note = '';
  for (const event of trail) {
    if ('grade' in event) continue;
    if (event.type === 'note') note = event.text;
    else if ('list' in event || 'clue' in event) {
      listed = { written: event.written, clue: event.clue, list: event.list };
    }
  }
  return { ...listed, note };
}
