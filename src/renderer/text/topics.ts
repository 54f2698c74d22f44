import type { TimeLimit } from '../../core/games/adivina/limits';
import type { AdivinaView } from '../../core/games/adivina/types';
import type { Duo } from '../../core/games/ahorcado/types';
import { gridsInMatch } from '../../core/games/cazaletras/match';
import type { AnyGame } from '../../core/play/games';
import type { TOPICS } from '../../core/words/lexicon';
import type { Category } from '../../core/games/adivina/stats';
import { counted, formatDay, triesLeftText } from './format';

export const limitName = (limit: TimeLimit): string =>
  limit ? counted(limit / 60, 'minuto') : 'Modo libre';

export function categoryName(category: Category): string {
  if (category === 'daily') return 'Palabra del día';
  if (category === 'challenge') return 'Reto';
  return limitName(category === 'free' ? null : (Number(category) as TimeLimit));
}

/** A daily word goes by its date. */
export function occasionName({ day, mode, limit }: AdivinaView, dateStyle: 'day' | 'long'): string {
  if (day) return formatDay(day, dateStyle);
  return mode === 'challenge' ? categoryName(mode) : limitName(limit);
}

const TOPIC_NAMES: Record<string, string> = {
  animales: 'Animales',
  comida: 'Comida',
  cuerpo: 'Cuerpo y salud',
  naturaleza: 'Naturaleza',
  hogar: 'Casa y objetos',
  ropa: 'Ropa',
  lugares: 'Lugares',
  transporte: 'Viajes y transporte',
  personas: 'Personas y oficios',
  deportes: 'Deportes y juegos',
  arte: 'Arte y fiestas',
  ciencia: 'Ciencia y tecnología',
  escuela: 'Escuela y lengua',
  emociones: 'Emociones y carácter',
  tiempo: 'Tiempo y calendario',
  general: 'Vocabulario general',
} satisfies Record<(typeof TOPICS)[number], string>;

export const topicName = (topic: string): string => TOPIC_NAMES[topic] ?? topic;

const LENGTH_NAMES = { 5: 'cinco', 6: 'seis', 7: 'siete' };

export function describeSaved(view: AnyGame['view']): string {
  switch (view.game) {
    case 'adivina': {
      const daily = view.day && `Diaria del ${formatDay(view.day, 'day')},`;
      const kind = daily ?? (view.mode === 'challenge' ? 'Reto' : 'Palabra');
      return `${kind} de ${LENGTH_NAMES[view.length]} letras · ${counted(view.rows.length, 'intento')}`;
    }
    case 'ahorcado':
      return `Ahorcado${view.duo ? ' para dos' : ''} · ${triesLeftText(view.triesLeft).toLowerCase()}`;
    case 'cazaletras':
      return `Cazaletras · cuadro ${view.gridsDealt} de ${gridsInMatch(view.setup)}`;
  }
}

/** In the order of the names, so that the two do not change sides when they swap roles. */
export function duoScoreText({ setter, guesser }: Duo): string {
  return [setter, guesser]
    .sort((a, b) => a.name.localeCompare(b.name, 'es'))
    .map(({ name, score }) => `${name}:\u00a0${score}`)
    .join(' · ');
}
