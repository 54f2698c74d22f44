import type { Refusal } from '../../core/play/refusal';
import { ordinal, quoted, upper } from './format';

/** Empty when there is nothing to tell, as for a key pressed just as a game ended. */
export function refusalText(refusal: Refusal): string {
  switch (refusal.reason) {
    case 'not-now':
      return '';
    case 'wrong-length':
      return `Escribe una palabra de ${refusal.length} letras.`;
    case 'has-tildes':
      return 'Escribe la palabra sin tildes.';
    case 'unknown-word':
      return `${quoted(refusal.word)} no está en el diccionario. Escribe una palabra válida.`;
    case 'repeated-word':
      return `Ya has probado ${quoted(refusal.word)}. Escribe otra palabra.`;
    case 'green-moved':
      return `Modo difícil: la ${ordinal(refusal.position)} letra tiene que ser la ${upper(refusal.letter)}.`;
    case 'letter-missing': {
      const times = refusal.copies > 1 ? ` ${refusal.copies} veces` : '';
      return `Modo difícil: la palabra tiene que llevar la ${upper(refusal.letter)}${times}.`;
    }
    case 'no-more-hints':
      return 'No quedan más pistas.';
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
    case 'not-a-letter':
      return 'Solo valen letras.';
    case 'letter-tried':
      return `Ya has probado la ${upper(refusal.letter)}.`;
    case 'last-try':
      return 'La pista cuesta un intento y solo te queda uno.';
    case 'empty-topic':
      return 'No hay palabras de ese tema. Elige otro.';
    case 'secret-short':
      return 'La palabra secreta necesita al menos dos letras.';
    case 'secret-long':
      return `La palabra secreta no puede tener más de ${refusal.limit} caracteres.`;
    case 'secret-character':
      return `No vale «${refusal.character}»: usa solo letras del español, espacios y guiones.`;
    case 'word-short':
      return `Forma una palabra de ${refusal.minimum} letras o más.`;
    case 'letter-unavailable':
      return `No queda ninguna ${upper(refusal.letter)} en el cuadro.`;
    case 'name-empty':
      return 'Escribe el nombre de cada jugador.';
    case 'name-repeated':
      return `El nombre «${refusal.name}» está repetido. Cambia uno de los dos.`;
  }
}
