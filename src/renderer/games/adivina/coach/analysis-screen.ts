import { html } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import type { Report } from '../../../../core/games/adivina/coach/report-words';
import type { AdivinaView } from '../../../../core/games/adivina/types';
import { playerName } from '../../../components/players/household';
import { settings } from '../../../platform/settings';
import { Screen, topBar } from '../../../components/screen';
import { queryGame } from '../../../play/ask-game';
import { resultText } from '../share';
import { otherGameButton } from './other-game-button';
import { coachHelpButton, reportView } from './report-view';

@customElement('analysis-screen')
export class AnalysisScreen extends Screen {
  @property() gameId = '';
  private readonly analysis = queryGame(this, 'adivina', 'analysis', () => this.gameId);

  override render() {
    const failed = () => html`<p class="empty">No se ha podido analizar esta partida.</p>`;
    // Coming back from the help asks again; the report stays where it was meanwhile.
    const { value } = this.analysis;
    return html`${topBar('Análisis de la partida', coachHelpButton())}
    ${
      value
        ? this.report(value)
        : this.analysis.render({
            pending: () => html`<p class="empty">Analizando…</p>`,
            complete: failed,
            error: failed,
          })
    }`;
  }

  private report({ report, view }: { report: Report; view: AdivinaView }) {
    return reportView(
      report,
      resultText(view, settings().colourBlind, playerName()),
      otherGameButton(),
    );
  }
}
