import { html, nothing, type TemplateResult } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import { cache } from 'lit/directives/cache.js';
import { Flame } from 'lucide';
import type { DayStreak } from '../../../core/play/streaks';
import { icon, tabs } from '../../components/buttons';
import { Screen, topBar } from '../../components/screen';
import { query } from '../../platform/query';
import { allScreens } from '../../play/games';
import { counted } from '../../text/format';
import { streakText } from '../../text/streak';
import '../variants/variant-statistics';
import './game-history';

const streakLine = (streak: DayStreak) =>
  html`<p class="hints">
    ${icon(Flame)}<span
      >Palabra del día: <b>${streakText(streak)}</b>. La mejor, de
      ${counted(streak.best, 'día')}.</span
    >
  </p>`;

@customElement('stats-screen')
export class StatsScreen extends Screen {
  private readonly panels = new Map<string, TemplateResult>([
    ...allScreens().flatMap(({ name, statistics }) =>
      statistics ? [[name, statistics.panel] as const] : [],
    ),
    ['Variantes', html`<variant-statistics class="stack"></variant-statistics>`],
    ['Historial', html`<game-history class="stack"></game-history>`],
  ]);

  private readonly daily = query(this, 'play:daily', () => null);

  @state() private tab = [...this.panels.keys()][0] ?? '';

  override connectedCallback(): void {
    super.connectedCallback();
    for (const { statistics } of allScreens()) void statistics?.load();
  }

  override render() {
    const names = Object.fromEntries([...this.panels.keys()].map((name) => [name, name]));
    const streak = this.daily.value?.streak;
    return html`${topBar('Estadísticas')}
    ${tabs('Secciones', names, this.tab, (tab) => (this.tab = tab))}
    ${streak && streak.best > 0 ? streakLine(streak) : nothing} ${cache(this.panels.get(this.tab))}`;
  }
}
