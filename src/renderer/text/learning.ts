import type { MyWord } from '../../core/learning/my-words';
import type { QuestionView, WordExport } from '../../core/learning/views';
import { counted, formatDay } from './format';
import { WRITE_FAILURES } from './transfer';

export const dueText = (count: number): string => `${counted(count, 'palabra')} para repasar`;

/** When the review will ask a word. */
export function scheduleText({ status, due, isDue }: MyWord): string {
  if (isDue) return 'Te toca repasarla hoy.';
  if (due) return `Vuelve el ${formatDay(due)}.`;
  return status === 'known' ? 'Ya la sabes: no sale en el repaso.' : '';
}

/** «5 letras», or «10 letras en 2 palabras». */
export function lengthText(slots: QuestionView['slots']): string {
  const parts = slots
    .map((slot) => slot ?? 'x')
    .join('')
    .split(' ')
    .map((part) => part.replace(/[^\p{L}\p{N}]/gu, '').length)
    .filter(Boolean);
  const letters = counted(
    parts.reduce((sum, length) => sum + length, 0),
    'letra',
  );
  return parts.length > 1 ? `${letters} en ${parts.length} palabras` : letters;
}

function spellingText(answer: string, typed: string): string {
  const has = (pattern: RegExp) => pattern.test(answer) && !pattern.test(typed);
  if (has(/ñ/)) return `Se escribe con ñ: «${answer}».`;
  if (has(/ü/)) return `Lleva diéresis: «${answer}».`;
  if (has(/[áéíóú]/)) return `Lleva tilde: «${answer}».`;
  if (/[áéíóúü]/.test(answer)) return `Fíjate en la tilde: «${answer}».`;
  return typed.includes('ñ') && !answer.includes('ñ')
    ? `Se escribe con n: «${answer}».`
    : `No lleva tilde: «${answer}».`;
}

export function verdictText(verdict: NonNullable<QuestionView['verdict']>): [string, string] {
  const { grade, answer, typed, isMisspelt } = verdict;
  if (isMisspelt) return ['¡Casi!', `${spellingText(answer, typed)} Escribiste «${typed}».`];
  if (grade === 'right') return ['¡Correcto!', ''];
  if (grade === 'helped') return ['¡Correcto, con pista!', ''];
  const written = typed && `Escribiste «${typed}». `;
  return [`Era «${answer}»`, `${written}Volverá a salir en este repaso.`];
}

export const wordExportText = (result: WordExport): string =>
  'words' in result
    ? `Archivo guardado, con ${counted(result.words, 'palabra')}.`
    : `No se ha guardado el archivo: ${WRITE_FAILURES[result.cannotWrite]}.`;
