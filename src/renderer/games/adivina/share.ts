import { MAX_TRIES, type TimeLimit } from '../../../core/games/adivina/limits';
import type { AdivinaView } from '../../../core/games/adivina/types';
import { counted } from '../../text/format';
import { limitName, occasionName } from '../../text/topics';

const SQUARES = { correct: '🟩', present: '🟨', absent: '⬜' };
const COLOUR_BLIND_SQUARES = { correct: '🟠', present: '🔷', absent: '⬜' };

export function resultText(view: AdivinaView, colourBlind: boolean): string {
  const squares = colourBlind ? COLOUR_BLIND_SQUARES : SQUARES;
  const score = [
    `${view.ending?.outcome === 'won' ? view.rows.length : 'X'}/${MAX_TRIES}`,
    ...(view.hard ? ['modo difícil'] : []),
    ...(view.hints.length > 0 ? [`💡 con ${counted(view.hints.length, 'pista')}`] : []),
  ];
  return [
    `Adivina la Palabra · ${view.length} letras · ${occasionName(view, 'long')}`,
    score.join(' · '),
    ...view.rows.map(({ marks }) => marks.map((mark) => squares[mark]).join('')),
  ].join('\n');
}

export function challengeText(code: string, length: number, limit: TimeLimit): string {
  const time = limit ? `en ${limitName(limit)}` : 'sin límite de tiempo';
  return `¿Adivinas mi palabra de ${length} letras ${time}? Abre «Retos» en Adivina la Palabra y pega este mensaje.\n${code}`;
}
