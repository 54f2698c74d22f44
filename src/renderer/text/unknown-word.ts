import type { UnknownWord } from '../../core/words/unknown-word';
import { quoted } from './format';
import { ENYE_TIP } from './typing';

export const PRONOUN_RULE = 'Los verbos con pronombre no cuentan.';

export function unknownWordText({ word, hasPronoun, offers }: UnknownWord): string {
  const refusal = `${quoted(word)} no está en el diccionario. Escribe una palabra válida.`;
  if (hasPronoun) return `${refusal} ${PRONOUN_RULE}`;
  if (offers.length === 0) return refusal;
  const question = `${refusal} ¿Querías decir ${offers.map(quoted).join(' o ')}?`;
  const lacksEnye = !word.includes('ñ') && offers.some((offer) => offer.includes('ñ'));
  return lacksEnye ? `${question} ${ENYE_TIP}` : question;
}
