import type { TimeLimit } from '../../../core/games/adivina/limits';
import type { Category } from '../../../core/games/adivina/stats';
import type { AdivinaView } from '../../../core/games/adivina/types';
import { counted, formatDay, triesLeftText } from '../../text/format';
import { choiceMarks } from '../../text/word-choice';

export const limitName = (limit: TimeLimit): string =>
  limit ? counted(limit / 60, 'minuto') : 'Modo libre';

export function categoryName(category: Category): string {
  if (category === 'daily') return 'Palabra del día';
  if (category === 'challenge') return 'Reto';
  return limitName(category === 'free' ? null : (Number(category) as TimeLimit));
}

/** A daily word goes by its date. The short style is for the top bar, which has no room for more. */
export function occasionName(
  { day, mode, limit, choice }: AdivinaView,
  style: 'day' | 'long',
): string {
  if (day) return formatDay(day, style);
  return mode === 'challenge'
    ? categoryName(mode)
    : [limitName(limit), ...(style === 'long' ? choiceMarks(choice) : [])].join(' · ');
}

const LENGTH_NAMES: Partial<Record<number, string>> = { 5: 'cinco', 6: 'seis', 7: 'siete' };

export function summary({ day, mode, length, tries, guesses }: AdivinaView): string {
  const letters = `${LENGTH_NAMES[length] ?? length} letras`;
  const kind = `${mode === 'challenge' ? 'Reto' : 'Palabra'} de ${letters}`;
  const what = day ? `Palabra del ${formatDay(day, 'day')} (${letters})` : kind;
  return `${what} · ${triesLeftText(tries - guesses.length).toLowerCase()}`;
}

const LOSSES = {
  'out-of-tries': 'Intentos agotados',
  'out-of-time': 'Tiempo agotado',
  'gave-up': 'Te rendiste',
};

export function pastResult({ ending, guesses, hints }: AdivinaView): string {
  const outcome = ending?.outcome ?? 'won';
  const result =
    outcome === 'won' ? `Ganada en ${counted(guesses.length, 'intento')}` : LOSSES[outcome];
  return hints.length > 0 ? `${result}, con ${counted(hints.length, 'pista')}` : result;
}
