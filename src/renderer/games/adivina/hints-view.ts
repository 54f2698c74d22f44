import { html, nothing } from 'lit';
import { Lightbulb } from 'lucide';
import type { AdivinaView } from '../../../core/games/adivina/types';
import { announce } from '../../app/announce';
import { icon } from '../../components/buttons';
import { openDialog } from '../../components/dialog';
import { hintText, knowledgeText } from './knowledge-text';

export const FIRST_HINT_QUESTION = {
  title: '¿Quieres una pista?',
  text: 'La partida quedará marcada como jugada con pistas: mantiene tu racha, pero no puede batir récords.',
  choices: { yes: 'Ver la pista', no: 'Seguir sin pistas' },
};

const factsOf = ({ boards, tries, hints }: AdivinaView) =>
  knowledgeText(boards[0] ?? [], tries, hints);

export function hintsLine({ hints }: AdivinaView) {
  if (hints.length === 0) return nothing;
  return html`<p class="hints">
    ${icon(Lightbulb)}<span>${hints.map((hint) => html`<span>${hintText(hint)}</span> `)}</span>
  </p>`;
}

export function announceNewHints(before: AdivinaView, { hints }: AdivinaView): void {
  for (const hint of hints.slice(before.hints.length)) announce(`Pista: ${hintText(hint)}`);
}

export const announceKnowledge = (view: AdivinaView): void => announce(factsOf(view).join(' '));

export function showKnowledge(view: AdivinaView): void {
  void openDialog(
    'Lo que ya sabes',
    () =>
      html`<ul class="facts">
        ${factsOf(view).map((fact) => html`<li>${fact}</li>`)}
      </ul>`,
  );
}
