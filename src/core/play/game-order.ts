import type { Day } from '../values/calendar';
import { timeline, type Dated } from '../values/timeline';
import type { Game } from './record';

/** When a game was last played. */
export function datingOf({ record: { stamp, origin, startedOn, playedOn } }: Game): Dated {
  return { stamp, origin, day: playedOn ?? startedOn };
}

/** A last move dated after the day of a later record was made under a clock that ran ahead. */
function withBelievedDay(game: Game, { day, between }: Dated, today: Day): Game {
  const { playedOn, ...record } = game.record;
  if (!playedOn || !between || day <= (between.before ?? today)) return game;
  const { after } = between;
  return {
    ...game,
    record: after && after > record.startedOn ? { ...record, playedOn: after } : record,
  };
}

/** Oldest first, whatever the clocks said. */
export const inOrderPlayed = (games: readonly Game[], today: Day): Game[] =>
  timeline(
    games.map((game) => ({ ...datingOf(game), game })),
    today,
  ).map((dated) => withBelievedDay(dated.game, dated, today));
