import type { GuessRefusal } from '../../core/tiles/guess';
import type { Mark, ScoredRow } from '../../core/tiles/scoring';
import { ordinal, quoted, upper } from './format';
import { unknownWordText } from './unknown-word';

export const MARK_NAMES: Record<Mark, string> = {
  correct: 'correcta',
  present: 'en otra posición',
  absent: 'no está',
};

export const WRONG_TILDE = 'bien la vocal, mal la tilde';

export const tileLabels = ({ word, marks, wrongTildes }: ScoredRow): string[] =>
  marks.map((mark, at) => {
    const label = `${upper(word.charAt(at))}, ${MARK_NAMES[mark]}`;
    return wrongTildes?.includes(at) ? `${label}: ${WRONG_TILDE}` : label;
  });

export const rowText = (row: ScoredRow): string =>
  `${upper(row.word)}: ${tileLabels(row).join('; ')}.`;

export function guessRefusalText(refusal: GuessRefusal): string {
  switch (refusal.reason) {
    case 'wrong-length':
      return `Escribe una palabra de ${refusal.length} letras.`;
    case 'has-tildes':
      return 'Escribe la palabra sin tildes.';
    case 'unknown-word':
      return unknownWordText(refusal);
    case 'misspelt':
      return `${quoted(refusal.word)} no se escribe así. ¿Querías decir ${refusal.spellings.map(quoted).join(' o ')}?`;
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
