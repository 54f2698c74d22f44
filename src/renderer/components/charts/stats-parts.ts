import { html, type TemplateResult } from 'lit';
import type { Streaks } from '../../../core/play/streaks';
import { barChart, figures } from './charts';
import { formatNumber, formatShare } from '../../text/format';

/** «Racha» is kept for days in a row. */
export function headline({
  games,
  wins,
  streaks,
}: {
  games: number;
  wins: number;
  streaks: Streaks;
}) {
  const share = games > 0 ? ` (${formatShare(wins, games)})` : '';
  return figures([
    ['Partidas', formatNumber(games)],
    [`Victorias${share}`, formatNumber(wins)],
    ['Victorias seguidas', formatNumber(streaks.current)],
    ['Récord de seguidas', formatNumber(streaks.best)],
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
