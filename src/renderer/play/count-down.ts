import { html, type PropertyValues } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import type { Session } from '../../core/play/session';
import { announce } from '../platform/announce';
import { playSound } from '../platform/sound';
import { formatSeconds } from '../text/format';
import { LightElement } from '../components/light-element';

const WARNING_SECONDS = 15;
const SPOKEN = new Map([
  [60, 'Queda 1 minuto.'],
  [30, 'Quedan 30 segundos.'],
  [10, 'Quedan 10 segundos.'],
]);

/** Shows the time that main reported, less what has gone since. Main alone ends the game. */
@customElement('count-down')
export class CountDown extends LightElement {
  @property({ attribute: false }) clock!: Session['clock'];
  private receivedAt = 0;
  private seconds: number | null = null;
  private cancelTick?: () => void;

  protected override willUpdate(changed: PropertyValues): void {
    if (changed.has('clock')) this.receivedAt = performance.now();
    const gone = this.clock.running ? performance.now() - this.receivedAt : 0;
    const leftMs = Math.max(0, (this.clock.remainingMs ?? 0) - gone);
    const [before, now] = [this.seconds ?? 0, Math.ceil(leftMs / 1000)];
    this.seconds = now;

    const spoken = SPOKEN.get(now);
    if (spoken && before > now) announce(spoken);
    if (now === WARNING_SECONDS && before > now) playSound('warning');
    this.cancelTick?.();
    if (this.clock.running && leftMs > 0) {
      this.cancelTick = this.later((leftMs % 1000) + 1, () => this.requestUpdate());
    }
  }

  override render() {
    const seconds = this.seconds ?? 0;
    return html`<span
      class="timer ${seconds <= WARNING_SECONDS ? 'warning' : ''}"
      role="timer"
      aria-label="Tiempo restante"
      >${formatSeconds(seconds)}</span
    >`;
  }
}
