import * as registry from '../games/registry';
import type { GameDescription } from '../games/description';
import type { Game, GameRecord } from '../play/record';
import type { Rules } from '../play/rules';

export type Registry = typeof registry;
export type GameName = keyof Registry;
export type TypesOf<Name extends GameName> =
  Registry[Name]['rules'] extends Rules<infer T> ? T : never;

export const GAMES: ReadonlyMap<string, GameDescription> = new Map(Object.entries(registry));

export function descriptionOf({ game }: { game: string }): GameDescription {
  const description = GAMES.get(game);
  if (!description) throw new RangeError(`No game is called ${game}`);
  return description;
}

export const rulesOf = (named: { game: string }): Rules => descriptionOf(named).rules;

/** Replays a record as far as its moves make sense; the record returned has just those. */
export function replay(record: GameRecord): Game {
  const rules = rulesOf(record.setup);
  let state = rules.start(record.setup);
  for (const [index, move] of record.moves.entries()) {
    const next = rules.apply(state, move);
    if (!next) return { record: { ...record, moves: record.moves.slice(0, index) }, state };
    state = next;
  }
  return { record, state };
}

export const statusOf = ({ record, state }: Game) => rulesOf(record.setup).status(state);
export const isOver = (game: Game): boolean => statusOf(game).over;

export const slotOf = ({ record: { setup } }: Game): string => rulesOf(setup).slot(setup);
export const isPlayedOnce = ({ record: { setup } }: Game) => rulesOf(setup).isPlayedOnce(setup);

export const isWorthKeeping = (game: Game): boolean =>
  isOver(game) || rulesOf(game.record.setup).isWorthKeeping(game.state);

/** An occasion that was opened and not played. It leaves no trace. */
export const isOnlyLookedAt = (game: Game): boolean => isPlayedOnce(game) && !isWorthKeeping(game);

export const wordsShownBy = ({ record, state }: Game) => rulesOf(record.setup).wordsShown(state);

export const gamesOf = (name: string, games: readonly Game[]): Game[] =>
  games.filter(({ record }) => record.setup.game === name);
