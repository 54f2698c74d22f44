import type { GameSummary } from '../../core/play/session';
import { formatSeconds } from '../text/format';
import { screensOf } from './games';

/** How an unfinished game stands. It warns of a clock, which runs as soon as the game is opened. */
export function standingText({ view, remainingMs }: GameSummary): string {
  const line = screensOf(view).summary(view);
  if (remainingMs === null) return line;
  return `${line} · el reloj seguirá desde ${formatSeconds(Math.ceil(remainingMs / 1000))}`;
}
