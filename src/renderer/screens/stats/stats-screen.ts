import { html } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { tabs } from '../../components/buttons';
import { Screen, topBar } from '../../components/screen';
import type { RouteTo, StatsTab } from '../../app/navigation';
import '../../games/adivina/adivina-stats';
import './game-history';
import './my-words';
import '../../games/ahorcado/ahorcado-stats';

const TAB_NAMES: Record<StatsTab, string> = {
  adivina: 'Adivina',
  ahorcado: 'Ahorcado',
  cazaletras: 'Cazaletras',
  words: 'Mis palabras',
  history: 'Historial',
};

const PANELS = {
  adivina: html`<adivina-stats class="stack"></adivina-stats>`,
  ahorcado: html`<ahorcado-stats class="stack"></ahorcado-stats>`,
  cazaletras: html`<cazaletras-stats class="stack"></cazaletras-stats>`,
  words: html`<my-words class="stack"></my-words>`,
  history: html`<game-history class="stack"></game-history>`,
};

@customElement('stats-screen')
export class StatsScreen extends Screen {
  @property({ attribute: false }) route!: RouteTo<'stats'>;

  override render() {
    const tab = this.route.tab ?? 'adivina';
    const choose = (chosen: StatsTab) => {
      this.route.tab = chosen;
      this.requestUpdate();
    };
    return html`${topBar('Estadísticas')} ${tabs('Secciones', TAB_NAMES, tab, choose)}
    ${PANELS[tab]}`;
  }
}
