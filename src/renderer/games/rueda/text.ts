import { differences } from '../../../core/asking/differences';
import { isRight } from '../../../core/games/rueda/ring';
import type { Rueda, LetterView, RingView, SideView } from '../../../core/games/rueda/types';
import { dailyNumber } from '../../../core/play/daily';
import { anotherTryText, slipText } from '../../text/asking';
import { capitalized, counted, formatDay, listed, upper } from '../../text/format';
import { nameRefusalText } from '../../text/names';

export const NAME = 'De la A a la Z';
export const LIST_TAKES = 'palabras con pista';

export const limitName = (limit: number | null): string =>
  limit === null ? 'Sin reloj' : counted(limit / 60, 'minuto');

export const leadText = ({ letter, isInitial }: { letter: string; isInitial: boolean }): string =>
  `${isInitial ? 'Empieza por' : 'Contiene la'} ${upper(letter)}`;

/** «sustantivo · 7 letras», or «5 y 3 letras» for a phrase. */
export const shapeText = ({ partOfSpeech, lengths }: NonNullable<RingView['clue']>): string =>
  [partOfSpeech ?? [], `${listed(lengths.map(String))} letras`].flat().join(' · ');

export function refusalText(refusal: Rueda['refusal']): string {
  switch (refusal.reason) {
    case 'no-answer':
      return 'Escribe la palabra, o «paso» para dejarla para después.';
    case 'other-letter':
      return `La palabra ${refusal.isInitial ? 'empieza por' : 'contiene la'} ${upper(refusal.letter)}. Prueba con otra.`;
    case 'also-fits':
      return anotherTryText({ kind: 'also-fits', typed: refusal.typed }) ?? '';
    case 'day-unavailable':
      return 'Ese día no tiene rueda.';
    default:
      return nameRefusalText(refusal);
  }
}

/** What there is to learn from an answer. Empty for one that was spelt right. */
function remarkOn({ answer }: LetterView): string {
  if (!answer || answer.result === 'right') return '';
  if (answer.result === 'wrong') return `Dijiste «${answer.typed}».`;
  return slipText(differences(answer.typed, answer.target));
}

export const verdictText = (last: LetterView): string =>
  `${isRight(last.answer) ? '¡Bien!' : 'Era'} «${last.word ?? ''}». ${remarkOn(last)}`.trim();

export function letterNote(view: LetterView): string {
  const result = view.answer ? (isRight(view.answer) ? 'Acertada' : 'Fallada') : 'Sin responder';
  return `${upper(view.letter)} · ${result}. ${remarkOn(view)}`.trim();
}

export const scoreText = ({ right, letters }: SideView): string => `${right} de ${letters.length}`;

export const tallyText = ({ right, wrong, letters }: SideView): string =>
  `${counted(right, 'acierto')}, ${counted(wrong, 'fallo')} y ${letters.length - right - wrong} por responder`;

export const resultText = ({ sides }: RingView): string =>
  sides.map((side) => (side.name ? `${side.name}: ${side.right}` : scoreText(side))).join(' · ');

export function kindText({ mode, day, level, limit, list }: RingView): string {
  if (list) return list.name;
  if (day) return `Rueda del ${formatDay(day, 'day')}`;
  const options = [level ? capitalized(level) : [], limit ? limitName(limit) : []].flat();
  return [mode === 'duo' ? 'Para dos' : 'A solas', ...options].join(' · ');
}

export function titleText({ sides, winner, outcome, isContested }: RingView): string {
  if (isContested) return 'Terminada antes de tiempo';
  if (sides.length > 1) return winner === null ? '¡Empate!' : `¡Gana ${sides[winner]?.name ?? ''}!`;
  if (winner !== null) return '¡Has ganado!';
  return outcome === 'out-of-time' ? 'Se acabó el tiempo' : 'Has perdido';
}

/** A square for each letter, in rows of five. It names no word. */
export function sharedText(view: RingView, colourBlind: boolean): string {
  const [right, wrong] = colourBlind ? ['🟠', '⬛'] : ['🟩', '⬛'];
  const squares = (view.sides[0]?.letters ?? []).map(
    ({ answer }, place) =>
      (answer ? (isRight(answer) ? right : wrong) : '⬜') + (place % 5 === 4 ? '\n' : ''),
  );
  const number = view.day && dailyNumber(view.day);
  const head = ['Adivina la Palabra', NAME, kindText(view), ...(number ? [`n.º ${number}`] : [])];
  return `${head.join(' · ')}\n${resultText(view)}\n${squares.join('')}`.trim();
}
