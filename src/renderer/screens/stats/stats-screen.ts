import { html, type TemplateResult } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import { cache } from 'lit/directives/cache.js';
import { tabs } from '../../components/buttons';
import { Screen, topBar } from '../../components/screen';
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

  @state() private tab = [...this.panels.keys()][0] ?? '';

  override connectedCallback(): void {
    super.connectedCallback();
    for (const { statistics } of allScreens()) void statistics?.load();
  }

  override render() {
    const names = Object.fromEntries([...this.panels.keys()].map((name) => [name, name]));
    return html`${topBar('Estadísticas')}
    ${tabs('Secciones', names, this.tab, (tab) => (this.tab = tab))}
    ${cache(this.panels.get(this.tab))}`;
  }
}
