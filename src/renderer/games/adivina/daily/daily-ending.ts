import { html, nothing } from 'lit';
import { customElement } from 'lit/decorators.js';
import { Flame } from 'lucide';
import type { DailyProgress } from '../../../../core/games/adivina/daily/today';
import type { AdivinaView } from '../../../../core/games/adivina/types';
import { minutesToMidnight } from '../../../../core/values/calendar';
import { icon } from '../../../components/buttons';
import { LightElement } from '../../../components/light-element';
import type { Ending } from '../../../play/ending';
import { startGame } from '../../../play/start-game';
import { counted, formatMinutes, formatNumber } from '../../../text/format';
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

function triesChart({ winningTries }: DailyProgress, { tries, guesses, ending }: AdivinaView) {
  const counts = Array.from(
    { length: tries },
    (_, index) => winningTries.filter((each) => each === index + 1).length,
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

function ritual(progress: DailyProgress, view: AdivinaView) {
  const { current } = progress.streaks;
  const isTodayDone = !progress.pending.some((length) => length === view.length);
  return html`<div class="ritual">
    <div>
      <p class="streak">
        ${icon(Flame)}${current > 0 ? `Racha de ${counted(current, 'día')}` : 'Sin racha'}
      </p>
      ${isTodayDone ? html`<small>Próxima palabra en <time-to-midnight></time-to-midnight></small>` : nothing}
    </div>
    ${triesChart(progress, view)}
  </div>`;
}

/** Adds how the daily words stand, and leads on to one of today's that is left. */
export function dailyEnding(ending: Ending, progress: DailyProgress, view: AdivinaView): Ending {
  const [length] = progress.pending;
  return {
    ...ending,
    body: [ending.body, ritual(progress, view)],
    next: length && {
      label: `Jugar la de hoy de ${length} letras`,
      go: () => startGame({ game: 'adivina', mode: 'daily', length, day: progress.today }),
    },
  };
}
