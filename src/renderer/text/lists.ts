import { shortened } from '../../core/lists/entries';
import { scoreOf, type Score, type ScoredEntry } from '../../core/lists/standing';

interface Place {
  number: number;
  total: number;
}

const SQUARES = { found: '🟩', helped: '🟨', missed: '⬜' };
const MOST_SQUARES = 50;

export const placeText = ({ number, total }: Place): string => `${number} de ${total}`;

export const turnText = (turn: Place & { name: string }): string =>
  `${shortened(turn.name, 30)} · ${placeText(turn)}`;

export const onwardText = ({ number, total }: Place): string =>
  number < total ? 'Siguiente' : 'Ver el resumen';

export const retryText = (missed: number): string =>
  missed === 1 ? 'Repetir la fallada' : `Repetir las ${missed} falladas`;

/** Empty when the game takes the whole list. */
export function skippedText(takes: string | undefined, taken: number, size: number): string {
  if (taken === size) return '';
  return `Este juego solo admite ${takes ?? ''}: ${taken} de ${size} en esta lista.`;
}

export const scoreText = ({ found, total }: Score): string => `${found} de ${total}`;

/** Empty until a missed word is found again. */
export const recoveredText = ({ found, total, recovered }: Score): string =>
  recovered > 0 ? `Al repetir las falladas: ${recovered} de ${total - found}` : '';

/** It names no word, so it can go to a group that has yet to play. */
export function resultText(
  list: string,
  player: string | null,
  results: readonly ScoredEntry[],
): string {
  const score = scoreOf(results);
  const helped = results.filter(({ result }) => result === 'helped').length;
  const hits = `Aciertos: ${scoreText(score)}${helped > 0 ? ` (${helped} con pista)` : ''}`;
  const squares =
    results.length > MOST_SQUARES ? '' : results.map(({ result }) => SQUARES[result]).join('');
  return [`Adivina la Palabra · ${list}`, player, hits, squares, recoveredText(score)]
    .filter(Boolean)
    .join('\n');
}
