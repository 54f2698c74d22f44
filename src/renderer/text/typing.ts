import type { TypingProblem } from '../../core/typing/spanish-keys';
import { nextPlace, type Row } from '../../core/typing/row';
import { capitalized, ordinal, upper } from './format';

export const ENYE_TIP = 'El punto y coma (;) también escribe la Ñ.';
export const TILDES_TIP = `Sin teclado español, «;» escribe la Ñ; «'» y una vocal, la tilde; «"» y la U, la Ü.`;

export function typingProblemText(problem: TypingProblem): string {
  switch (problem.reason) {
    case 'too-long':
      return 'El texto que has pegado es demasiado largo.';
    case 'other-alphabet':
      return 'Esas letras son de otro alfabeto. Cambia el idioma del teclado.';
    case 'not-spanish':
      return `«${problem.character}» no es una letra del español.`;
    case 'not-a-letter':
      return `Solo valen letras. ${ENYE_TIP}`;
  }
}

/** Where the cursor stands, for a screen reader. */
export function cursorText(row: Row): string {
  const place = nextPlace(row);
  if (place === null) return 'Final de la fila.';
  return `${capitalized(ordinal(place))} letra: ${upper(row.letters[place] ?? '') || 'hueco'}.`;
}
