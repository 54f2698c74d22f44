import { html, type TemplateResult } from 'lit';
import type { Streaks } from '../../core/play/streaks';
import { barChart, figures } from './charts';
import { formatNumber } from '../text/format';

export function headline({
  games,
  wins,
  streaks,
}: {
  games: number;
  wins: number;
  streaks: Streaks;
}) {
  const share = games > 0 ? ` (${Math.round((wins / games) * 100)}\u00a0%)` : '';
  return figures([
    ['Partidas', formatNumber(games)],
    [`Victorias${share}`, formatNumber(wins)],
    ['Racha actual', formatNumber(streaks.current)],
    ['Mejor racha', formatNumber(streaks.best)],
  ]);
}

export const statsPanel = (title: string, content: unknown): TemplateResult =>
  html`<section class="panel stack">
    <h2>${title}</h2>
    ${content}
  </section>`;

export function distribution(
  counts: readonly number[],
  label: (index: number) => string,
): TemplateResult {
  const most = Math.max(1, ...counts);
  return barChart(
    counts.map((count, index) => ({
      label: label(index),
      share: count / most,
      text: formatNumber(count),
      strong: count === most,
    })),
  );
}
