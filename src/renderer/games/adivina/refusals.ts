import type { Adivina } from '../../../core/games/adivina/types';
import { guessRefusalText } from '../../text/tiles';
import { NO_SUCH_WORDS_TEXT } from '../../text/word-choice';

export function refusalText(refusal: Adivina['refusal']): string {
  switch (refusal.reason) {
    case 'no-more-hints':
      return 'No quedan más pistas.';
    case 'no-such-words':
      return NO_SUCH_WORDS_TEXT;
    case 'day-unavailable':
      return 'La palabra de ese día no está disponible.';
    case 'day-spent':
      return 'Ya has jugado la palabra de ese día.';
    case 'challenge-length':
      return 'Escribe una palabra de 5, 6 o 7 letras.';
    case 'code-missing':
      return 'No hay ningún código en ese texto. Pega uno que empiece por «RETO».';
    case 'code-mistyped':
      return 'El código no es válido: le falta, le sobra o tiene cambiado algún carácter.';
    default:
      return guessRefusalText(refusal);
  }
}
