import { html, nothing, type TemplateResult } from 'lit';
import { Lightbulb } from 'lucide';
import { isSeparator } from '../../../core/games/ahorcado/secret';
import type { AhorcadoView } from '../../../core/games/ahorcado/types';
import { announce } from '../../platform/announce';
import { prefersStillness } from '../../platform/settings';
import { playSound } from '../../platform/sound';
import { button } from '../../components/buttons';
import { keyboard } from '../../components/typing/keyboard';
import { stage } from '../../play/stage';
import type { Typist } from '../../components/typing/typist';
import { counted, triesLeftText, upper } from '../../text/format';
import { drawing } from './drawing';
import { slotsText } from './slots';

const LAST_STROKE_MS = 600;

const progressText = ({ slots, triesLeft }: AhorcadoView) =>
  `${slotsText(slots)}. ${triesLeftText(triesLeft)}.`;

export const lengthText = ({ slots }: AhorcadoView) =>
  counted(slots.filter((slot) => slot === null || !isSeparator(slot)).length, 'letra');

const missedLetters = ({ tried }: AhorcadoView) =>
  tried.filter(({ hit }) => !hit).map(({ letter }) => upper(letter));

export function situationText(view: AhorcadoView): string {
  const misses = missedLetters(view).join(', ');
  const parts = [
    progressText(view),
    misses && `Fallos: ${misses}.`,
    view.clue && `Pista: ${view.clue}`,
  ];
  return parts.filter(Boolean).join(' ');
}

export function scaffold(view: AhorcadoView): TemplateResult {
  const misses = missedLetters(view);
  return stage(
    html`<div class="scaffold">
      ${drawing(view.misses, view.misses + view.triesLeft)}
      <div class="tally">
        ${view.duo && !view.ending ? html`<p class="muted">Turno de <b>${view.duo.guesser.name}</b></p>` : nothing}
        <p class="tries">
          ${view.ending ? counted(view.misses, 'fallo') : triesLeftText(view.triesLeft)}
        </p>
        <p class="misses"><span class="visually-hidden">Fallos:</span> ${misses.join(' ')}</p>
      </div>
    </div>`,
  );
}

export const clueLine = ({ clue, clueForSale }: AhorcadoView, buy: () => void): TemplateResult =>
  html`<p class="clue definition">
    ${clueForSale ? button('Ver la pista (cuesta un intento)', buy, { look: 'link', shape: Lightbulb }) : clue}
  </p>`;

export const lettersKeyboard = ({ tried }: AhorcadoView, typist: Typist): TemplateResult =>
  keyboard({
    typist,
    marks: new Map(tried.map(({ letter, hit }) => [letter, hit ? 'correct' : 'absent'])),
    describe: (mark) => (mark === 'correct' ? 'está' : 'no está'),
    editing: false,
  });

/** Returns how long the change takes to draw. */
export function announceChange(before: AhorcadoView, view: AhorcadoView): number {
  if (view.clue && !before.clue) announce(`Pista: ${view.clue}`);
  const last = view.tried[before.tried.length];
  if (!last) return 0;
  announce(`La ${upper(last.letter)} ${last.hit ? 'está' : 'no está'}. ${progressText(view)}`);
  playSound(last.hit ? 'scored' : 'refused');
  return prefersStillness() ? 0 : LAST_STROKE_MS;
}
