import { html, nothing } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { live } from 'lit/directives/live.js';
import { MAX_GAME_TEXT, type OtherGame } from '../../../../core/games/adivina/coach/other-game';
import type { Report } from '../../../../core/games/adivina/coach/report-words';
import { goBack, goTo } from '../../../platform/navigation';
import { settings } from '../../../platform/settings';
import { button } from '../../../components/buttons';
import {
  alertLine,
  form,
  submitButton,
  textField,
  toggle,
  valueOf,
  type Message,
} from '../../../components/forms/fields';
import { Screen, topBar } from '../../../components/screen';
import { askGame } from '../../../play/ask-game';
import { formatNumber } from '../../../text/format';
import { COACH_HELP } from '../routes';
import { squaresOf } from '../share';
import { otherGameButton } from './other-game-button';
import { otherGameRefusalText } from './other-game-text';
import { coachHelpButton, reportView } from './report-view';

const MAX_ANSWER = 40;

/** The form stays on the way back as it was typed, so a slip can be mended. */
@customElement('other-game-screen')
export class OtherGameScreen extends Screen {
  @state() private game: OtherGame = { guesses: '', answer: '', hard: false, trustsWords: false };
  @state() private message: Message | null = null;
  @state() private hasUnknownWords = false;

  override render() {
    const { guesses, answer, hard } = this.game;
    const fields = html`<p class="muted">
        ¿Has jugado en otro sitio? El entrenador repasa tu partida, y no cuenta en tus estadísticas.
      </p>
      <label class="field">
        <span>Intentos, en orden</span>
        <textarea
          class="other-guesses"
          rows="6"
          spellcheck="false"
          placeholder="Escríbelos o pégalos, uno por línea"
          .value=${live(guesses)}
          @input=${(event: Event) => this.edit({ guesses: valueOf(event) })}
        ></textarea>
      </label>
      ${textField('Respuesta', answer, MAX_ANSWER, (word) => this.edit({ answer: word }))}
      ${toggle('Modo difícil', 'Había que usar las letras ya descubiertas.', hard, (isHard) =>
        this.edit({ hard: isHard }),
      )}
      ${alertLine(this.message)}
      ${this.hasUnknownWords ? button('Seguir de todos modos', () => this.analyse(true)) : nothing}
      ${submitButton('Analizar')}`;
    return html`${topBar('Analizar otra partida', coachHelpButton())}
    ${form(() => this.analyse(false), fields)}`;
  }

  private edit(changes: Partial<OtherGame>): void {
    this.game = { ...this.game, ...changes };
    this.message = null;
    this.hasUnknownWords = false;
  }

  private async analyse(trustsWords: boolean): Promise<void> {
    if (this.game.guesses.length > MAX_GAME_TEXT) {
      const limit = formatNumber(MAX_GAME_TEXT);
      this.message = { text: `El texto pasa de ${limit} caracteres. Deja solo los intentos.` };
      return;
    }
    const decision = await askGame('adivina', 'otherAnalysis', { ...this.game, trustsWords });
    if ('refusal' in decision) {
      this.message = { text: otherGameRefusalText(decision.refusal) };
      this.hasUnknownWords = decision.refusal.reason === 'unknown-words';
    } else if (this.isConnected) {
      const content = html`<other-report-screen
        .report=${decision.accepted}
      ></other-report-screen>`;
      goTo({ load: () => Promise.resolve(), content, help: COACH_HELP });
    }
  }
}

@customElement('other-report-screen')
export class OtherReportScreen extends Screen {
  @property({ attribute: false }) report!: Report;

  override render() {
    const result = this.report.guesses.map((row) => squaresOf(row, settings().colourBlind));
    return html`${topBar('Análisis de la partida', coachHelpButton())}
    ${reportView(this.report, result.join('\n'), otherGameButton(goBack))}`;
  }
}
