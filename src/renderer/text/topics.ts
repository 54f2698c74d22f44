import type { TOPICS } from '../../core/words/lexicon';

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
