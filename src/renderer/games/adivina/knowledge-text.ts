import type { Hint } from '../../../core/games/adivina/hints';
import { knowledgeOf, unplacedLetters, type Oversight } from '../../../core/tiles/knowledge';
import type { ScoredRow } from '../../../core/tiles/scoring';
import { counted, ordinal, triesLeftText, upper } from '../../text/format';
import { topicName } from '../../text/topics';

const placedText = (position: number, letter: string) =>
  `La ${ordinal(position)} letra es la ${upper(letter)}.`;

function absentText(letters: readonly string[]): string[] {
  const sorted = [...letters].sort((a, b) => a.localeCompare(b, 'es'));
  const last = sorted.pop();
  return last ? [`No lleva ${sorted.length > 0 ? `${sorted.join(', ')} ni ` : 'la '}${last}.`] : [];
}

/** What the colours have shown so far, a sentence for each kind of thing. */
export function knowledgeText(
  rows: readonly ScoredRow[],
  tries: number,
  hints: readonly Hint[] = [],
): string[] {
  const known = knowledgeOf(rows);
  const { placed, atMost, notAt } = known;
  const greens = [...placed]
    .sort(([a], [b]) => a - b)
    .map(([position, letter]) => placedText(position, letter));
  const yellows = unplacedLetters(known).map(([letter, copies]) => {
    const places = [...(notAt.get(letter) ?? [])].sort().map(ordinal).join(' ni en la ');
    const times = copies > 1 ? ` al menos ${copies} veces` : '';
    return `Lleva la ${upper(letter)}${times}, pero no en la ${places} posición.`;
  });
  const greys = [...atMost].flatMap(([letter, copies]) => (copies === 0 ? [upper(letter)] : []));
  return [
    ...(rows.length === 0 ? ['Aún no has probado ninguna palabra.'] : [...greens, ...yellows]),
    ...absentText(greys),
    ...hints.map(hintText),
    `${triesLeftText(tries - rows.length)}.`,
  ];
}

export function hintText(hint: Hint): string {
  switch (hint.kind) {
    case 'remaining':
      return `${hint.count === 1 ? 'Queda' : 'Quedan'} ${counted(hint.count, 'palabra posible', 'palabras posibles')}.`;
    case 'topic':
      return `Tema: ${topicName(hint.topic).toLowerCase()}.`;
    case 'letter':
      return placedText(hint.position, hint.letter);
    case 'definition':
      return `Definición: ${hint.definition}`;
  }
}

function oversightText(oversight: Oversight): string {
  const letter = upper(oversight.letter);
  switch (oversight.reason) {
    case 'green-moved':
      return placedText(oversight.position, letter);
    case 'letter-missing':
      return `Lleva la ${letter}${oversight.copies > 1 ? ` ${oversight.copies} veces` : ''}.`;
    case 'too-many-copies':
      return `Lleva la ${letter} ${oversight.copies > 1 ? `solo ${oversight.copies} veces` : 'una sola vez'}.`;
    case 'ruled-out-position':
      return `La ${letter} no va en la ${ordinal(oversight.position)} posición.`;
  }
}

/** The absent letters share a sentence, and a letter used too often needs no word about its places. */
export function oversightsText(oversights: readonly Oversight[]): string[] {
  const surplus = oversights.filter((oversight) => oversight.reason === 'too-many-copies');
  const absent = surplus.filter(({ copies }) => copies === 0).map(({ letter }) => letter);
  const isImplied = ({ reason, letter }: Oversight) =>
    absent.includes(letter) ||
    (reason === 'ruled-out-position' && surplus.some((other) => other.letter === letter));
  return [
    ...oversights.filter((oversight) => !isImplied(oversight)).map(oversightText),
    ...absentText(absent.map(upper)),
  ];
}
