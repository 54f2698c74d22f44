import type { GameSummary } from '../../core/play/session';
import { formatSeconds, listed, quoted } from '../text/format';
import { screensOf } from './games';

/** How an unfinished game stands. It warns of a clock, which runs as soon as the game is opened. */
export function standingText({ view, remainingMs }: GameSummary): string {
  const line = screensOf(view).summary(view);
  if (remainingMs === null) return line;
  return `${line} · el reloj seguirá desde ${formatSeconds(Math.ceil(remainingMs / 1000))}`;
}

/** Tells the words of the games that were given up for a new one. */
export function abandonedText(games: readonly GameSummary[] = []): string | null {
  const words = games.flatMap(({ view }) => screensOf(view).secrets?.(view) ?? []).map(quoted);
  if (words.length === 0) return null;
  const lead = words.length === 1 ? 'La palabra anterior era' : 'Las palabras anteriores eran';
  return `${lead} ${listed(words)}.`;
}
