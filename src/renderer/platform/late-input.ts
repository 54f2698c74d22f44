import { swallow } from './run-on-input';

// Nothing typed or clicked for one turn, question or screen lands on the next.

/** How long a button that has just appeared ignores clicks. */
export const HAND_OVER_MS = 1000;
/** Keys closer together than this are one word. */
const WORD_GAP_MS = 900;

const DOUBLE_TAP = { ms: 600, pixels: 32 };

let tapInEnding: Pick<MouseEvent, 'timeStamp' | 'clientX' | 'clientY'> | null = null;
let lastLetterAt = -Infinity;
let onLateKey: (() => void) | null = null;
const holds = new Map<Element, number>();
let focusedAtHandOver: Element | null = null;

function release(button: Element): void {
  clearTimeout(holds.get(button));
  if (holds.delete(button)) button.removeAttribute('aria-disabled');
}

function holdButtons(place: Element): void {
  for (const button of place.querySelectorAll('.button')) {
    release(button);
    button.setAttribute('aria-disabled', 'true');
    holds.set(button, window.setTimeout(release, HAND_OVER_MS, button));
  }
}

/** Call it once `place` shows what follows: its buttons ignore clicks meant for what was there. */
export function handOver(place: Element): void {
  focusedAtHandOver = document.activeElement;
  holdButtons(place);
  // The elements inside it render their own buttons a moment later.
  setTimeout(holdButtons, 0, place);
}

/** For a change that the player did not ask for: the rest of a word being typed reaches nobody. */
export function dropRestOfWord(onDropped: () => void): void {
  onLateKey = onDropped;
}

function onKey(event: KeyboardEvent): void {
  const { key, timeStamp, target } = event;
  const button = target instanceof HTMLButtonElement ? target : null;
  // Whoever has moved to a button has seen it.
  if (button && button !== focusedAtHandOver) release(button);

  if (key.length > 1 && key !== 'Enter' && key !== 'Backspace') return;
  if (timeStamp - lastLetterAt > WORD_GAP_MS) onLateKey = null;
  lastLetterAt = key === 'Enter' ? -Infinity : timeStamp;
  if (!onLateKey || event.ctrlKey || event.metaKey) return;
  swallow(event);
  onLateKey();
}

/** A double tap on an ending's button, whose second half would land on the next game. */
function isSecondTap({ target, timeStamp, clientX, clientY, detail }: MouseEvent): boolean {
  const isInEnding = (target as Element).closest('.ending') !== null;
  // A click made with the keyboard has no count, and no place.
  if (isInEnding && detail > 0) tapInEnding = { timeStamp, clientX, clientY };
  if (isInEnding || !tapInEnding || !(target as Element).closest('.play')) return false;
  const distance = Math.hypot(clientX - tapInEnding.clientX, clientY - tapInEnding.clientY);
  return timeStamp - tapInEnding.timeStamp < DOUBLE_TAP.ms && distance < DOUBLE_TAP.pixels;
}

function onClick(event: MouseEvent): void {
  const button = (event.target as Element).closest('button');
  if (isSecondTap(event) || (button && holds.has(button))) swallow(event);
}

addEventListener('keydown', onKey, { capture: true });
addEventListener('click', onClick, { capture: true });
