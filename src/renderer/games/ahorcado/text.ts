import type { Ahorcado, AhorcadoView, Duo } from '../../../core/games/ahorcado/types';
import { counted, upper } from '../../text/format';
import { nameRefusalText } from '../../text/names';
import { NO_SUCH_WORDS_TEXT } from '../../text/word-choice';

/** In the order of the names, so that the two do not change sides when they swap roles. */
export function duoScoreText({ setter, guesser }: Duo): string {
  return [setter, guesser]
    .sort((a, b) => a.name.localeCompare(b.name, 'es'))
    .map(({ name, score }) => `${name}:\u00a0${score}`)
    .join(' · ');
}

/** The head of a finished game's ending. */
export function verdict({ ending, duo, misses }: AhorcadoView) {
  const won = ending?.outcome === 'won';
  const win = misses === 0 ? 'Sin ningún fallo' : `Con ${counted(misses, 'fallo')}`;
  const loss = ending?.outcome === 'gave-up' ? 'Te has rendido' : 'Te has quedado sin intentos';
  const point = duo && `Punto para ${(won ? duo.guesser : duo.setter).name}`;
  return { won, title: won ? '¡Has ganado!' : 'Has perdido', summary: point ?? (won ? win : loss) };
}

export function pastResult({ ending, duo, misses }: AhorcadoView): string {
  const won = ending?.outcome === 'won';
  if (duo) return `Punto para ${(won ? duo.guesser : duo.setter).name}`;
  if (won) return `Ganada con ${counted(misses, 'fallo')}`;
  return ending?.outcome === 'gave-up' ? 'Te rendiste' : 'Intentos agotados';
}

export function refusalText(refusal: Ahorcado['refusal']): string {
  switch (refusal.reason) {
    case 'not-a-letter':
      return 'Solo valen letras.';
    case 'letter-tried':
      return `Ya has probado la ${upper(refusal.letter)}.`;
    case 'last-try':
      return 'La pista cuesta un intento y solo te queda uno.';
    case 'empty-topic':
      return NO_SUCH_WORDS_TEXT;
    case 'secret-short':
      return 'La palabra secreta necesita al menos dos letras.';
    case 'secret-long':
      return `La palabra secreta no puede tener más de ${refusal.limit} caracteres.`;
    case 'secret-character':
      return `No vale «${refusal.character}»: usa solo letras del español, espacios y guiones.`;
    default:
      return nameRefusalText(refusal);
  }
}
