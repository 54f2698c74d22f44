import type { MyWord } from '../../core/learning/my-words';
import type { TypeView, Verdict, WordExport } from '../../core/learning/views';
import { articleText } from './asking';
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
export function lengthText(slots: TypeView['slots']): string {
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

/** A heading, and what follows the word. */
export function verdictText(verdict: Verdict): [string, string] {
  const { grade, answer, judgement, mustRetype, comesAgain } = verdict;
  const again = comesAgain ? 'Volverá a salir en este repaso.' : '';
  const article = judgement ? articleText(judgement) : '';
  if (mustRetype)
    return ['¡Casi!', `Escríbela otra vez: «${judgement?.target ?? answer}». ${again}`];
  if (grade === 'right') return ['¡Correcto!', article];
  if (grade === 'helped') return ['¡Correcto, con pista!', article];
  return [`Era «${answer}»`, `${judgement ? `Escribiste «${judgement.typed}». ` : ''}${again}`];
}

export const wordExportText = (result: WordExport): string =>
  'words' in result
    ? `Archivo guardado, con ${counted(result.words, 'palabra')}.`
    : `No se ha guardado el archivo: ${WRITE_FAILURES[result.cannotWrite]}.`;
