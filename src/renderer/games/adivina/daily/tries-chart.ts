import { html } from 'lit';
import { puzzleName } from '../../../../core/games/adivina/daily/puzzles';
import type { AdivinaView } from '../../../../core/games/adivina/types';
import type { DailyOverview } from '../../../../core/play/daily-overview';
import { WORD_LENGTHS } from '../../../../core/words/lexicon';
import { counted, formatNumber } from '../../../text/format';
import './tries-chart.css';

/** The daily words that were won in each number of tries. Those with tildes have a chart apart. */
export function triesChart({ results }: DailyOverview, view: AdivinaView) {
  const { variant, tries, guesses, ending } = view;
  const wins = (variant ? ['tildes' as const] : WORD_LENGTHS)
    .flatMap((series) => Object.values(results[puzzleName(series)] ?? {}))
    .filter((result) => result?.state === 'won');
  const counts = Array.from(
    { length: tries },
    (_, index) => wins.filter((win) => win?.score === index + 1).length,
  );
  const column = (count: number, index: number) => {
    const isThisGame = ending?.outcome === 'won' && guesses.length === index + 1;
    const label = `${counted(index + 1, 'intento')}: ${counted(count, 'victoria')}`;
    return html`<span
      role="img"
      aria-current=${isThisGame}
      aria-label=${isThisGame ? `${label}, con esta` : label}
      .style=${`--share: ${count / Math.max(1, ...counts)}`}
      ><small>${count > 0 ? formatNumber(count) : ''}</small><i></i><b>${index + 1}</b></span
    >`;
  };
  return html`<div class="tries-chart" role="group" aria-label="Victorias según los intentos">
    ${counts.map(column)}
  </div>`;
}
