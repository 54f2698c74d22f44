import { adivina } from '../games/adivina/rules';
import type { Adivina } from '../games/adivina/types';
import { ahorcado } from '../games/ahorcado/rules';
import type { Ahorcado } from '../games/ahorcado/types';
import type { Day } from '../values/calendar';
import { cazaletras } from '../games/cazaletras/rules';
import type { Cazaletras } from '../games/cazaletras/types';
import type { Rules, Timed } from './rules';

export interface Games {
  adivina: Adivina;
  ahorcado: Ahorcado;
  cazaletras: Cazaletras;
}

export type GameName = keyof Games;
export type AnyGame = Games[GameName];

const RULES: { [Name in GameName]: Rules<Games[Name]> } = { adivina, ahorcado, cazaletras };

export const rulesOf = ({ game }: { game: GameName }): Rules<AnyGame> => RULES[game];

/** All that is stored of a game. */
export interface GameRecord {
  id: string;
  /** The local date on which it began. */
  startedOn: Day;
  /** When it was last played, in milliseconds since 1970. */
  playedAt: number;
  elapsedMs: number;
  setup: AnyGame['setup'];
  moves: Timed<AnyGame['move']>[];
}

export interface Game<T extends AnyGame = AnyGame> {
  record: GameRecord;
  state: T['state'];
}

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

export const slotOf = ({ setup }: Pick<GameRecord, 'setup'>): string => rulesOf(setup).slot(setup);

export function gamesOf<Name extends GameName>(
  name: Name,
  games: readonly Game[],
): Game<Games[Name]>[] {
  return games.filter((game): game is Game<Games[Name]> => game.record.setup.game === name);
}
