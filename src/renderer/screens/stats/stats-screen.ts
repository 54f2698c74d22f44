import { html, nothing, type TemplateResult } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import { cache } from 'lit/directives/cache.js';
import { tabs } from '../../components/buttons';
import { streakFigures } from '../../components/charts/streak-figures';
import { Screen, topBar } from '../../components/screen';
import { query } from '../../platform/query';
import { allScreens } from '../../play/games';
import '../variants/variant-statistics';
import './game-history';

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
    ${streak ? html`<section class="panel" aria-label="Palabra del día">${streakFigures(streak)}</section>` : nothing}
    ${tabs('Secciones', names, this.tab, (tab) => (this.tab = tab))}
    ${cache(this.panels.get(this.tab))}`;
  }
}
