import { placesText } from '../../core/words/place-names';
import type { VerbReading } from '../../core/words/verb-forms';
import { listed } from './format';

/** «yo, pretérito perfecto simple de tener». */
export function readingText({ verb, places, pronouns, lacksPronoun }: VerbReading): string {
  if (lacksPronoun) return `${placesText(places)} de ${verb}, si va con su pronombre`;
  const joined = listed(pronouns.map((pronoun) => `«${pronoun}»`));
  return `${placesText(places)} de ${verb}${joined && `, con ${joined}`}`;
}
