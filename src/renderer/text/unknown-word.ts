import type { UnknownWord } from '../../core/words/unknown-word';
import { quoted } from './format';

export const PRONOUN_RULE = 'Los verbos con pronombre no cuentan.';

export function unknownWordText({ word, hasPronoun, offers }: UnknownWord): string {
  const refusal = `${quoted(word)} no está en el diccionario. Escribe una palabra válida.`;
  if (hasPronoun) return `${refusal} ${PRONOUN_RULE}`;
  return offers.length > 0
    ? `${refusal} ¿Querías decir ${offers.map(quoted).join(' o ')}?`
    : refusal;
}
