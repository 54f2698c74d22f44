import type { TimeLimit } from '../../../core/games/adivina/limits';
import { dailyNumber } from '../../../core/play/daily';
import type { AdivinaView } from '../../../core/games/adivina/types';
import type { ScoredRow } from '../../../core/tiles/scoring';
import { counted } from '../../text/format';
import { limitName, occasionName } from './text';

const SQUARES = { correct: '🟩', present: '🟨', absent: '⬜' };
const COLOUR_BLIND_SQUARES = { correct: '🟠', present: '🔷', absent: '⬜' };
const WRONG_TILDE_SQUARE = '🔲';

export function squaresOf({ marks, wrongTildes }: ScoredRow, colourBlind: boolean): string {
  const squares = colourBlind ? COLOUR_BLIND_SQUARES : SQUARES;
  return marks
    .map((mark, at) => (wrongTildes?.includes(at) ? WRONG_TILDE_SQUARE : squares[mark]))
    .join('');
}

export function resultText(view: AdivinaView, colourBlind: boolean, player = ''): string {
  // Several friends may answer several challenges in one chat.
  const code = view.mode === 'challenge' ? view.ending?.code : null;
  const number = view.day && dailyNumber(view.day);
  const score = [
    ...(code && player ? [player] : []),
    `${view.ending?.outcome === 'won' ? view.guesses.length : 'X'}/${view.tries}`,
    ...(view.hard ? ['modo difícil'] : []),
    ...(view.hints.length > 0 ? [`💡 con ${counted(view.hints.length, 'pista')}`] : []),
  ];
  return [
    `Adivina la Palabra · ${view.length} letras · ${occasionName(view, 'long')}${code ? ` ${code}` : ''}${number ? ` · n.º ${number}` : ''}`,
    score.join(' · '),
    ...view.boards.flat().map((row) => squaresOf(row, colourBlind)),
  ].join('\n');
}

export function challengeText(code: string, length: number, limit: TimeLimit): string {
  const time = limit ? `en ${limitName(limit)}` : 'sin límite de tiempo';
  return `¿Adivinas mi palabra de ${length} letras ${time}? Abre «Retos» en Adivina la Palabra y pega este mensaje.\n${code}`;
}
