import type { Person, Place, Tense } from './conjugation';

const isCommand = (tense: Tense) => tense.startsWith('imperativo');

/** A command goes to «usted», and never to «él». */
export function personName(person: Person, tense: Tense): string {
  if (person === 'él') return isCommand(tense) ? 'usted' : 'él, ella, usted';
  if (person === 'ellos') return isCommand(tense) ? 'ustedes' : 'ellos, ellas, ustedes';
  return person;
}

/** «yo, pretérito perfecto simple». */
export function placesText(places: Place[]): string {
  const tenses = [...new Set(places.map(({ tense }) => tense))];
  const texts = tenses.map((tense) => {
    const persons = places.flatMap((place) => (place.tense === tense ? (place.person ?? []) : []));
    // «Vos» is named only for a form of its own.
    const names = persons
      .filter((person) => person !== 'vos' || !persons.includes('tú'))
      .map((person) => personName(person, tense));
    const who = names.join(', ').replace(/, (?=[^,]+$)/, ' o ');
    return who ? `${who}, ${tense}` : tense;
  });
  return texts.join('; o ');
}
