import type { Ahorcado, AhorcadoView, Duo } from '../../../core/games/ahorcado/types';
import type { Session } from '../../../core/play/session';
import { counted, upper } from '../../text/format';
import { nameRefusalText } from '../../text/names';
import { praiseFor } from '../../text/praise';
import { NO_SUCH_WORDS_TEXT } from '../../text/word-choice';

/** In the order of the names, so that the two do not change sides when they swap roles. */
export function duoScoreText({ setter, guesser }: Duo): string {
  return [setter, guesser]
    .sort((a, b) => a.name.localeCompare(b.name, 'es'))
    .map(({ name, score }) => `${name}:\u00a0${score}`)
    .join(' · ');
}

function pointText({ ending, duo, tried }: AhorcadoView): string | null {
  if (!duo) return null;
  if (tried.length === 0) return 'Sin punto: no se probó ninguna letra';
  return `Punto para ${(ending?.outcome === 'won' ? duo.guesser : duo.setter).name}`;
}

/** The head of a finished game's ending. */
export function verdict({ id, view }: Session<AhorcadoView>) {
  const { ending, misses, triesLeft } = view;
  const won = ending?.outcome === 'won';
  const win = misses === 0 ? 'Sin ningún fallo' : `Con ${counted(misses, 'fallo')}`;
  const loss = ending?.outcome === 'gave-up' ? 'Te has rendido' : 'Te has quedado sin intentos';
  return {
    won,
    title: won ? '¡Has ganado!' : 'Has perdido',
    summary: pointText(view) ?? (won ? win : loss),
    ...(won && { praise: praiseFor(misses, misses + triesLeft - 1, id) }),
  };
}

export function pastResult(view: AhorcadoView): string {
  const { ending, misses } = view;
  const won = ending?.outcome === 'won';
  const point = pointText(view);
  if (point) return point;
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
