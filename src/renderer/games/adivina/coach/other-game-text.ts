import type { OtherGameRefusal } from '../../../../core/games/adivina/coach/other-game';
import { counted, listed, quoted } from '../../../text/format';

/** A pasted paragraph can hold a very long run of letters. */
const named = (word: string) => quoted(word.length > 24 ? `${word.slice(0, 24)}…` : word);
const lettersOf = (word: string) => `${named(word)} tiene ${counted(word.length, 'letra')}`;

export function otherGameRefusalText(refusal: OtherGameRefusal): string {
  switch (refusal.reason) {
    case 'no-guesses':
      return 'Escribe al menos un intento.';
    case 'only-colours':
      return 'Ese texto solo trae los colores. Escribe las palabras que jugaste.';
    case 'no-answer':
      return 'Escribe la respuesta: la palabra que había que adivinar.';
    case 'several-answers':
      return 'La respuesta tiene que ser una sola palabra.';
    case 'too-many-guesses':
      return `Caben ${refusal.limit} intentos como máximo.`;
    case 'not-spanish':
      return `${named(refusal.word)} lleva alguna letra que no es del español.`;
    case 'answer-length':
      return `${lettersOf(refusal.word)}. La respuesta tiene que tener 5, 6 o 7.`;
    case 'guess-length':
      return `${lettersOf(refusal.word)}, y la respuesta tiene ${refusal.length}.`;
    case 'after-the-answer':
      return `${named(refusal.word)} va después de la respuesta. Escribe los intentos en orden.`;
    case 'unknown-words': {
      const verb = refusal.words.length === 1 ? 'está' : 'están';
      return `${listed(refusal.words.map(named))} no ${verb} en el diccionario. ¿Hay alguna errata?`;
    }
  }
}
