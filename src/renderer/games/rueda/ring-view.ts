import { html, nothing, type TemplateResult } from 'lit';
import { RotateCw } from 'lucide';
import { RING_LETTERS } from '../../../core/games/rueda/letters';
import { isRight, neededToWin } from '../../../core/games/rueda/ring';
import type { LetterView, RingView, SideView } from '../../../core/games/rueda/types';
import { icon } from '../../components/buttons';
import { formatSeconds, upper } from '../../text/format';
import { tallyText } from './text';

/** The row and column of a place, clockwise from the top left corner. */
function cellOf(place: number): string {
  if (place < 8) return `1 / ${place + 1}`;
  if (place < 13) return `${place - 6} / 8`;
  return place < 21 ? `7 / ${21 - place}` : `${27 - place} / 1`;
}

function lookOf(view: LetterView | undefined, isAsked: boolean): string {
  if (!view) return 'unused';
  if (view.answer) return isRight(view.answer) ? 'correct' : 'absent';
  return isAsked ? 'asked' : '';
}

function ring(
  side: SideView,
  asked: string | null,
  isWaiting: boolean,
  hasGoal: boolean,
): TemplateResult {
  const { name, letters, right, remainingMs } = side;
  const tiles = RING_LETTERS.map((letter, place) => {
    const look = lookOf(
      letters.find((view) => view.letter === letter),
      letter === asked,
    );
    return html`<span class="tile ${look}" .style=${`grid-area: ${cellOf(place)}`}
      >${upper(letter)}</span
    >`;
  });
  const clock =
    isWaiting && remainingMs !== null ? formatSeconds(Math.ceil(remainingMs / 1000)) : '';
  return html`<div
    class="ring ${isWaiting ? 'waiting' : ''}"
    role="img"
    aria-label="${name ? `Rueda de ${name}` : 'Tu rueda'}: ${tallyText(side)}"
  >
    ${tiles} ${icon(RotateCw)}
    <p class="hub">
      ${name ? html`<bdi>${name}</bdi>` : nothing}
      <b>${right}</b>
      <small>de ${letters.length}${clock ? ` · ${clock}` : ''}</small>
      ${hasGoal ? html`<small>Se gana con ${neededToWin(letters.length)}</small>` : nothing}
    </p>
  </div>`;
}

export const rings = ({ mode, sides, turn, clue, winner }: RingView): TemplateResult =>
  html`<div class="rings ${sides.length > 1 ? 'two' : ''}">
    ${sides.map((side, index) =>
      ring(
        side,
        index === turn ? (clue?.letter ?? null) : null,
        index !== (clue ? turn : (winner ?? 0)),
        mode === 'solo' || mode === 'daily',
      ),
    )}
  </div>`;
