import type { WordChoice } from '../../core/words/word-choice';
import { topicName } from './topics';

export const NO_SUCH_WORDS_TEXT = 'No hay palabras de ese nivel y ese tema. Cambia uno de los dos.';

/** What marks a game of chosen words: «nivel básico», «Animales». */
export const choiceMarks = (choice: WordChoice | null): string[] => [
  ...(choice?.level ? [`nivel ${choice.level}`] : []),
  ...(choice?.topic ? [topicName(choice.topic)] : []),
];
