import { html, nothing } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { RotateCcw } from 'lucide';
import { request } from '../../platform/bridge';
import { playerName } from '../../components/players/household';
import { goToGame, goToMenu } from '../../platform/navigation';
import { query } from '../../platform/query';
import { button } from '../../components/buttons';
import '../../components/copy-button';
import { resultsTable, scoreBanner } from '../../components/list-results';
import { Screen, topBar } from '../../components/screen';
import { resultText, retryText } from '../../text/lists';
import './lists.css';
import { listRoute, playOn } from './routes';
import { GONE } from './text';

@customElement('list-summary')
export class ListSummary extends Screen {
  @property({ attribute: false }) listId = '';
  private readonly summary = query(this, 'lists:summary', () => this.listId);

  override render() {
    const summary = this.summary.value;
    return html`${topBar(html`Resumen <small><bdi>${summary?.name}</bdi></small>`)}
    ${summary === null ? html`<p class="empty">${GONE}</p>` : nothing}
    ${
      summary
        ? html`${scoreBanner(summary)} ${this.retryButton(summary.toRepeat)}
            <div class="button-row">
              <copy-button
                label="Copiar el resultado"
                .text=${resultText(summary.name, playerName(), summary.results)}
              ></copy-button>
              ${button('Ir a la lista', () => goToGame(listRoute(this.listId)))}
              ${button('Menú', goToMenu)}
            </div>
            ${resultsTable(summary.results)}`
        : nothing
    }`;
  }

  private retryButton(missed: number) {
    const retry = async () => {
      await request('lists:retry', this.listId);
      await playOn(this.listId);
    };
    return missed > 0
      ? button(retryText(missed), retry, { look: 'primary', shape: RotateCcw })
      : nothing;
  }
}
