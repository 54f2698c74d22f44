import { lettersLeft } from '../../../core/games/cazaletras/grid';
import type { NewRecord } from '../../../core/games/cazaletras/record-words';
import type { Cazaletras, CazaletrasView, Turn } from '../../../core/games/cazaletras/types';
import { counted, listed, quoted, upper } from '../../text/format';
import { nameRefusalText } from '../../text/names';

export const NAME = 'Cazaletras';

export const nameInSeat = ({ setup }: CazaletrasView, seat: number): string =>
  setup.players[seat]?.name ?? '';

export const pointsText = (points: number): string => counted(points, 'punto').replace('-', '−');

export function turnText(view: CazaletrasView, turn: Turn): string {
  const name = nameInSeat(view, turn.seat);
  const points = pointsText(Math.abs(turn.points));
  const miss = `${name} ${turn.kind === 'pass' ? 'pasa' : 'agota su tiempo'}`;
  return turn.word
    ? `${name} suma ${points} con ${quoted(turn.word)}.`
    : `${miss}${turn.points < 0 ? ` y pierde ${points}` : ', sin penalización'}.`;
}

/** Whose turn it is, or is about to be. */
export function promptText(view: CazaletrasView): string {
  const { phase, setup, seat, gridsDealt } = view;
  if (phase === 'dealing') {
    return `${nameInSeat(view, gridsDealt % setup.players.length)} abre el próximo cuadro`;
  }
  const name = nameInSeat(view, seat);
  return setup.players[seat]?.level
    ? `${name} está pensando…`
    : `Turno de ${name}: forma una palabra`;
}

export const lettersLeftText = ({ grid }: CazaletrasView): string =>
  `Letras: ${[...upper(lettersLeft(grid))].sort((a, b) => a.localeCompare(b, 'es')).join(', ')}.`;

export function recordText({ word, player, place }: NewRecord): string {
  const whose = `${quoted(word)}, de ${player}`;
  if (place === null) return `${whose}, estrena la lista de récords.`;
  const rank = place === 1 ? 'la mejor palabra de todas' : `puesto ${place} de las diez mejores`;
  return `¡Nuevo récord! ${whose}: ${rank}.`;
}

export function verdictText({ standings, phase }: CazaletrasView): string {
  const winners = standings.filter(({ place }) => place === 1).map(({ name }) => name);
  if (phase === 'abandoned') return 'Terminada antes de tiempo';
  if (standings.length === 1) return `Resultado: ${pointsText(standings[0]?.score ?? 0)}`;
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
