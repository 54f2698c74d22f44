import type { Asked, Ortografia, Practice, View } from '../../../core/games/ortografia/types';
import type { DoubtKind } from '../../../core/spelling/doubts';
import { GROUP_NAMES } from '../../text/spelling';

export const NAME = 'Ortografía';
export const DICTATION = 'Dictado';
export const WEAK_POINTS = 'Mis puntos débiles';

const REFUSALS: Record<Ortografia['refusal']['reason'], string> = {
  'no-words': 'No hay palabras para practicar eso.',
  'no-answer': 'Escribe la palabra.',
  'only-the-gap': 'Escribe la palabra entera, no solo lo que falta.',
  'copy-differs': 'Todavía no es igual. Mírala bien y cópiala.',
};

export const refusalText = ({ reason }: Ortografia['refusal']): string => REFUSALS[reason];

function practiceName(practice: Practice): string {
  if (practice.kind === 'group') return GROUP_NAMES[practice.group];
  return practice.kind === 'weak' ? WEAK_POINTS : 'Una regla';
}

export const subjectOf = ({ practice, list }: View): string =>
  practice ? practiceName(practice) : (list?.name ?? '');

export const modeOf = ({ isDictated }: View): string => (isDictated ? DICTATION : NAME);

export const scoreOf = ({ firsts }: View): string =>
  `${firsts.filter(Boolean).length} de ${firsts.length}`;

export const placeOf = ({ firsts, current }: View): string =>
  `${Math.min(firsts.length, (current ?? firsts.length) + 1)} de ${firsts.length}`;

export const meaningText = ({ text, isOfHeadword }: NonNullable<Asked['meaning']>): string =>
  isOfHeadword ? `Es una forma de una palabra que significa: «${text.replace(/\.$/, '')}».` : text;

/** The same words for every answer of a kind, so that they give none away. */
const CHOICES: Record<DoubtKind | 'tilde', string> = {
  bv: 'b o v',
  gj: 'g o j',
  gu: 'g, gu o gü',
  gua: 'u o ü',
  h: 'con h o sin h',
  lly: 'll o y',
  iy: 'i o y',
  csz: 'c, s o z',
  sz: 'c, s o z',
  cc: 'c o cc',
  mn: 'm o n',
  rr: 'r o rr',
  qu: 'c, k o qu',
  xs: 's o x',
  tilde: 'vocal con tilde o sin ella',
};

/** Quoted last, or «hora» o «ora» would not get its «u». */
const eitherOf = (words: readonly string[]) =>
  new Intl.ListFormat('es', { type: 'disjunction' })
    .formatToParts(words)
    .map(({ type, value }) => (type === 'element' ? `«${value}»` : value))
    .join('');

export function choicesText(doubts: readonly string[], alikes: readonly string[]): string[] {
  return doubts.map((kind) =>
    kind === 'alikes'
      ? eitherOf(alikes) || 'cuál de las que suenan igual'
      : CHOICES[kind as keyof typeof CHOICES],
  );
}
