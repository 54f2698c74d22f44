import { html, nothing } from 'lit';
import { customElement } from 'lit/decorators.js';
import { Flame } from 'lucide';
import type { DailyStanding } from '../../core/play/daily';
import { isTodayOpen, lengthenedStreak, type DailyOverview } from '../../core/play/daily-overview';
import { minutesToMidnight } from '../../core/values/calendar';
import { icon } from '../components/buttons';
import { LightElement } from '../components/light-element';
import { capitalized, formatMinutes } from '../text/format';
import { restsText, streakText } from '../text/streak';
import { dailyCards, playDaily } from './daily-cards';
import type { Ending } from './ending';
import { streakMoment } from './streak-moment';
import './daily-ending.css';

const TICK_MS = 10_000;

@customElement('time-to-midnight')
export class TimeToMidnight extends LightElement {
  private cancelTick?: () => void;

  override connectedCallback(): void {
    super.connectedCallback();
    this.requestUpdate();
  }

  override render() {
    this.cancelTick?.();
    this.cancelTick = this.later(TICK_MS, () => this.requestUpdate());
    return formatMinutes(minutesToMidnight(new Date()));
  }
}

function ritual(overview: DailyOverview, puzzle: string, chart: unknown) {
  // A countdown to tomorrow would send away someone whose streak still needs today.
  const isOpen = isTodayOpen(overview);
  const isTodayDone = !isOpen && !overview.pending.includes(puzzle);
  return html`<div class="ritual">
    <div>
      <p class="streak">${icon(Flame)}${capitalized(streakText(overview.streak))}</p>
      <small>${restsText(overview.streak, overview.today)}</small>
      ${isOpen ? html`<small><b>Hoy aún no suma:</b> gana uno de los juegos de hoy.</small>` : nothing}
      ${isTodayDone ? html`<small>Próxima palabra en <time-to-midnight></time-to-midnight></small>` : nothing}
    </div>
    ${chart}
  </div>`;
}

/** Adds the streak, and leads on to one of today's puzzles that is left: the same one, if it is. */
export function dailyEnding(ending: Ending, overview: DailyOverview, daily: DailyStanding): Ending {
  const { puzzle } = daily;
  const moment = lengthenedStreak(overview, daily) && streakMoment(overview.streak.current);
  const left = dailyCards().filter((card) => overview.pending.includes(card.puzzle));
  const next = left.find((card) => card.puzzle === puzzle) ?? left[0];
  return {
    ...ending,
    moments: [...(moment ? [moment] : []), ...(ending.moments ?? [])],
    body: [ending.body, ritual(overview, puzzle, ending.dailyChart?.(overview))],
    next: next && { label: next.invitation, go: () => playDaily(next) },
  };
}
