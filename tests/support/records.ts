import { usualPuzzle } from '../../src/core/tiles/puzzle';
import { replay } from '../../src/core/any-game/games';

let serial = 0;

/** A game of Adivina la Palabra as it is stored. Moves are guesses, or whole moves. */
export function adivinaRecord(secret, moves, { setup = {}, ...head } = {}) {
  return {
    id: (++serial).toString(16).padStart(8, '0'),
    startedOn: '2026-12-10',
    stamp: Date.UTC(2026, 11, 10) + serial,
    elapsedMs: 30_000,
    setup: {
      game: 'adivina',
      mode: 'random',
      ...usualPuzzle(secret),
      limit: null,
      hard: false,
      ...(setup.mode === 'challenge' && { occasion: `${secret}-free` }),
      ...setup,
    },
    moves: moves.map((move, at) => ({
      ...(typeof move === 'string' ? { type: 'guess', word: move } : move),
      at,
    })),
    ...head,
  };
}

export const adivinaGame = (...details) => replay(adivinaRecord(...details));

export const cazaletrasSetup = (players) => ({
  game: 'cazaletras',
  players,
  turnSeconds: 60,
  penalty: 5,
  rounds: 1,
  judge: 'dictionary',
});

export const GIVE_UP = { type: 'giveUp' };

export const secretOf = ({ setup }) => setup.secret ?? setup.secrets?.[0];

export const wonGames = (count) =>
  Array.from({ length: count }, () => adivinaGame('perro', ['gatos', 'perro']));
