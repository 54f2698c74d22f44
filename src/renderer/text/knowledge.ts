import type { Hint } from '../../core/tiles/hint';
import { allKnown, factsOf, type Fact } from '../../core/tiles/facts';
import type { ScoredRow } from '../../core/tiles/scoring';
import { fold } from '../../core/words/letters';
import { capitalized, counted, ordinal, triesLeftText, upper } from './format';
import { topicName } from './topics';

const sentence = (clause: string) => `${capitalized(clause)}.`;

const placedClause = (position: number, letter: string) =>
  `la ${ordinal(position)} letra es la ${upper(letter)}`;

function absentClause(letters: readonly string[]): string[] {
  const sorted = letters.map(upper).sort((a, b) => a.localeCompare(b, 'es'));
  const last = sorted.pop();
  return last ? [`no lleva ${sorted.length > 0 ? `${sorted.join(', ')} ni ` : 'la '}${last}`] : [];
}

/** All that the facts say of a letter that is in the word, its settled places aside. */
function letterClause(letter: string, facts: readonly Fact[]): string[] {
  const own = facts.filter((fact) => fact.letter === letter);
  const least = own.find((fact) => fact.reason === 'letter-missing')?.copies;
  const most = own.find((fact) => fact.reason === 'too-many-copies')?.copies;
  const places = own
    .filter((fact) => fact.reason === 'ruled-out-position')
    .map(({ position }) => ordinal(position))
    .join(' ni en la ');
  const name = `la ${upper(letter)}`;
  if (!least && !most) return places ? [`${name} no va en la ${places} posición`] : [];
  const exactly = most === 1 ? ' una sola vez' : ` solo ${most ?? 0} veces`;
  const times = most ? exactly : least === 1 ? '' : ` al menos ${least ?? 0} veces`;
  return [`lleva ${name}${times}${places ? `, pero no en la ${places} posición` : ''}`];
}

/** Facts as clauses: the settled places, each other letter, and the absent ones together. */
export function factClauses(facts: readonly Fact[]): string[] {
  const absent = facts
    .filter((fact) => fact.reason === 'too-many-copies' && fact.copies === 0)
    .map(({ letter }) => letter);
  const present = new Set(facts.map(({ letter }) => letter).filter((one) => !absent.includes(one)));
  return [
    ...facts
      .filter((fact) => fact.reason === 'green-moved')
      .map(({ position, letter }) => placedClause(position, letter)),
    ...[...present].flatMap((letter) => letterClause(letter, facts)),
    ...absentClause(absent),
  ];
}

/** A wrong tilde leaves one letter for its place, or two of the three that U has. */
function tildeClauses(rows: readonly ScoredRow[]): string[] {
  const clauses = rows.flatMap(({ word, wrongTildes = [] }) =>
    wrongTildes
      .filter((at) => rows.every(({ marks }) => marks[at] !== 'correct'))
      .map((at) => {
        const vowel = fold(word.charAt(at));
        const others = [...'aeiouáéíóúü'].filter(
          (other) => fold(other) === vowel && rows.every((row) => row.word[at] !== other),
        );
        return `la ${ordinal(at)} letra es la ${others.map(upper).join(' o la ')}`;
      }),
  );
  return [...new Set(clauses)];
}

/** «Lo que ya sé»: the same facts that the analysis holds a guess to. */
export function knowledgeText(
  rows: readonly ScoredRow[],
  tries: number,
  hints: readonly Hint[] = [],
): string[] {
  const letters = hints.filter((hint) => hint.kind === 'letter');
  return [
    ...(rows.length === 0 ? ['Aún no has probado ninguna palabra.'] : []),
    ...tildeClauses(rows).map(sentence),
    ...factClauses(factsOf(allKnown(rows, letters))).map(sentence),
    ...hints.filter(({ kind }) => kind !== 'letter').map(hintText),
    `${triesLeftText(tries - rows.length)}.`,
  ];
}

export const possibleText = (count: number): string =>
  counted(count, 'palabra posible', 'palabras posibles');

export function hintText(hint: Hint): string {
  switch (hint.kind) {
    case 'remaining':
      return `${hint.count === 1 ? 'Queda' : 'Quedan'} ${possibleText(hint.count)}.`;
    case 'topic':
      return `Tema: ${topicName(hint.topic).toLowerCase()}.`;
    case 'letter':
      return sentence(placedClause(hint.position, hint.letter));
    case 'definition':
      return `Definición: ${hint.definition}`;
  }
}
