import { lettersLeft } from '../../../core/games/cazaletras/grid';
import type { Cazaletras, CazaletrasView } from '../../../core/games/cazaletras/types';
import { counted, listed, quoted, upper } from '../../text/format';
import { nameRefusalText } from '../../text/names';

export const NAME = 'Cazaletras';

export const nameInSeat = ({ setup }: CazaletrasView, seat: number): string =>
  setup.players[seat]?.name ?? '';

/** What the last turn did, and whether a new grid came of it. */
export function lastTurnText(view: CazaletrasView): string {
  const turn = view.turns.at(-1);
  if (!turn) return 'La primera palabra de cada cuadro vale la mitad.';
  const name = nameInSeat(view, turn.seat);
  const points = counted(Math.abs(turn.points), 'punto');
  const miss = `${name} ${turn.kind === 'pass' ? 'pasa' : 'agota su tiempo'}`;
  const deed = turn.word
    ? `${name} suma ${points} con ${quoted(turn.word)}.`
    : `${miss}${turn.points < 0 ? ` y pierde ${points}` : ', sin penalización'}.`;
  return turn.gridNumber < view.gridsDealt ? `${deed} Nuevo cuadro.` : deed;
}

export const lettersLeftText = ({ grid }: CazaletrasView): string =>
  `Letras: ${[...upper(lettersLeft(grid))].sort((a, b) => a.localeCompare(b, 'es')).join(', ')}.`;

export const recordText = (place: number): string =>
  place === 1
    ? '¡Nuevo récord: la mejor palabra de todas!'
    : `¡Nuevo récord: puesto ${place} entre las diez mejores!`;

export function verdictText({ standings, phase }: CazaletrasView): string {
  const winners = standings.filter(({ place }) => place === 1).map(({ name }) => name);
  if (phase === 'abandoned') return 'Terminada antes de tiempo';
  if (standings.length === 1) return counted(standings[0]?.score ?? 0, 'punto');
  return winners.length > 1 ? `Empate entre ${listed(winners)}` : `¡Gana ${listed(winners)}!`;
}

export function refusalText(refusal: Cazaletras['refusal']): string {
  switch (refusal.reason) {
    case 'word-short':
      return `Forma una palabra de ${refusal.minimum} letras o más.`;
    case 'letter-unavailable':
      return `No queda ninguna ${upper(refusal.letter)} en el cuadro.`;
    default:
      return nameRefusalText(refusal);
  }
}
