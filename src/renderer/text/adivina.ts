import type { Hint } from '../../core/adivina/hints';
import { knowledgeOf, type Oversight } from '../../core/adivina/knowledge';
import { MAX_TRIES } from '../../core/adivina/limits';
import type { Mark, ScoredRow } from '../../core/adivina/scoring';
import { counted, listed, ordinal, triesLeftText, upper } from './format';
import { topicName } from './games';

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

/** What the colours have shown so far, a sentence for each kind of thing. */
export function knowledgeText(rows: readonly ScoredRow[]): string[] {
  const { placed, atLeast, atMost, notAt } = knowledgeOf(rows);
  const greens = [...placed]
    .sort(([a], [b]) => a - b)
    .map(([position, letter]) => `La ${ordinal(position)} letra es la ${upper(letter)}.`);
  const yellows = [...atLeast]
    .filter(
      ([letter, copies]) => copies > [...placed.values()].filter((one) => one === letter).length,
    )
    .map(([letter, copies]) => {
      const places = [...(notAt.get(letter) ?? [])].sort().map(ordinal).join(' ni en la ');
      const times = copies > 1 ? ` al menos ${copies} veces` : '';
      return `Lleva la ${upper(letter)}${times}, pero no en la ${places} posición.`;
    });
  const greys = [...atMost].flatMap(([letter, copies]) => (copies === 0 ? [upper(letter)] : []));
  return [
    ...(rows.length === 0 ? ['Aún no has probado ninguna palabra.'] : [...greens, ...yellows]),
    ...(greys.length > 0
      ? [`No lleva: ${listed(greys.sort((a, b) => a.localeCompare(b, 'es')))}.`]
      : []),
    `${triesLeftText(MAX_TRIES - rows.length)}.`,
  ];
}

export function hintText(hint: Hint): string {
  switch (hint.kind) {
    case 'remaining':
      return `${hint.count === 1 ? 'Queda' : 'Quedan'} ${counted(hint.count, 'palabra posible', 'palabras posibles')}.`;
    case 'topic':
      return `Tema: ${topicName(hint.topic).toLowerCase()}.`;
    case 'letter':
      return `La ${ordinal(hint.position)} letra es la ${upper(hint.letter)}.`;
    case 'definition':
      return hint.definition;
  }
}

export function oversightText(oversight: Oversight): string {
  const letter = upper(oversight.letter);
  switch (oversight.reason) {
    case 'green-moved':
      return `la ${ordinal(oversight.position)} letra era la ${letter}`;
    case 'letter-missing':
      return `llevaba la ${letter}${oversight.copies > 1 ? ` ${oversight.copies} veces` : ''}`;
    case 'too-many-copies':
      return oversight.copies === 0
        ? `no llevaba la ${letter}`
        : `llevaba la ${letter} solo ${counted(oversight.copies, 'vez', 'veces')}`;
    case 'ruled-out-position':
      return `la ${letter} no iba en la ${ordinal(oversight.position)} posición`;
  }
}
