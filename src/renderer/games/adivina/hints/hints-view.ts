import { html, nothing } from 'lit';
import { Lightbulb } from 'lucide';
import type { HintKind } from '../../../../core/games/adivina/hints/hints';
import type { AdivinaView } from '../../../../core/games/adivina/types';
import type { Hint } from '../../../../core/tiles/hint';
import { announce } from '../../../platform/announce';
import { icon } from '../../../components/buttons';
import { capitalized } from '../../../text/format';
import { choiceMarks } from '../../../text/word-choice';
import { hintText } from '../../../text/knowledge';

const OFFERS: Record<HintKind, string> = {
  remaining: 'Te dirá cuántas palabras son aún posibles.',
  topic: 'Te dirá el tema de la palabra.',
  letter: 'Te dirá una letra y su posición.',
  definition: 'Te dirá la definición de la palabra.',
};

/** The count takes in words that are never secrets, so it can pass the number that the choice deals. */
const toldText = (hint: Hint, { choice }: Pick<AdivinaView, 'choice'>): string =>
  hint.kind === 'remaining' && choice
    ? `En todo el diccionario ${hintText(hint).toLowerCase()}`
    : hintText(hint);

const FIRST_HINT_COST =
  'La partida quedará marcada como jugada con pistas: mantiene tu racha, pero no puede batir récords.';

/** Asked before every hint, so that none is spent by accident. */
export const hintOffer = (kind: HintKind, { hints }: AdivinaView) =>
  hints.length === 0
    ? {
        title: '¿Quieres una pista?',
        text: `${OFFERS[kind]} ${FIRST_HINT_COST}`,
        choices: { yes: 'Ver la pista', no: 'Seguir sin pistas' },
      }
    : {
        title: '¿Quieres otra pista?',
        text: OFFERS[kind],
        choices: { yes: 'Ver la pista', no: 'Ahora no' },
      };

/** The level and topic that were chosen are known from the start, so they come first. */
export function hintsLine({ hints, choice, variant }: AdivinaView) {
  // A variant has its level in its heading, and no room to spare.
  const chosen = choice && !variant ? [`${capitalized(choiceMarks(choice).join(' · '))}.`] : [];
  const told = [...chosen, ...hints.map((hint) => toldText(hint, { choice }))];
  if (told.length === 0) return nothing;
  return html`<p class="hints">
    ${icon(Lightbulb)}<span>${told.map((text) => html`<span>${text}</span> `)}</span>
  </p>`;
}

export function announceNewHints(before: AdivinaView, view: AdivinaView): void {
  for (const hint of view.hints.slice(before.hints.length))
    announce(`Pista: ${toldText(hint, view)}`);
}
