import type { GuessRefusal } from '../../core/tiles/guess';
import type { Mark, ScoredRow } from '../../core/tiles/scoring';
import { ordinal, quoted, upper } from './format';
import { unknownWordText } from './unknown-word';

export const MARK_NAMES: Record<Mark, string> = {
  correct: 'correcta',
  present: 'en otra posición',
  absent: 'no está',
};

export const tileLabel = (letter: string, mark: Mark): string =>
  `${upper(letter)}, ${MARK_NAMES[mark]}`;

export function rowText({ word, marks }: ScoredRow): string {
  return `${upper(word)}: ${marks.map((mark, at) => tileLabel(word.charAt(at), mark)).join('; ')}.`;
}

export function guessRefusalText(refusal: GuessRefusal): string {
  switch (refusal.reason) {
    case 'wrong-length':
      return `Escribe una palabra de ${refusal.length} letras.`;
    case 'has-tildes':
      return 'Escribe la palabra sin tildes.';
    case 'unknown-word':
      return unknownWordText(refusal);
    case 'repeated-word':
      return `Ya has probado ${quoted(refusal.word)}. Escribe otra palabra.`;
    case 'green-moved':
      return `Modo difícil: la ${ordinal(refusal.position)} letra tiene que ser la ${upper(refusal.letter)}.`;
    case 'letter-missing': {
      const times = refusal.copies > 1 ? ` ${refusal.copies} veces` : '';
      return `Modo difícil: la palabra tiene que llevar la ${upper(refusal.letter)}${times}.`;
    }
  }
}
