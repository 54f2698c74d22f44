import { html, nothing } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import type { AtHome, HomeResult, HomeRow } from '../../../../core/games/adivina/daily/at-home';
import { WORD_LENGTHS, type WordLength } from '../../../../core/words/lexicon';
import { segmented } from '../../../components/forms/fields';
import { Screen, topBar } from '../../../components/screen';
import { queryGame } from '../../../play/ask-game';
import { counted, formatDay, formatNumber } from '../../../text/format';
import './at-home.css';

const OTHER_RESULTS = {
  lost: { sign: '✕', text: 'No acertada' },
  begun: { sign: '…', text: 'A medias' },
  open: { sign: '', text: 'Sin jugar' },
};

const resultText = (result: HomeResult): string =>
  typeof result === 'number'
    ? `Acertada en ${counted(result, 'intento')}`
    : OTHER_RESULTS[result].text;

const badge = (result: HomeResult) =>
  html`<span
    class="home-result ${typeof result === 'number' ? 'correct' : result === 'lost' ? 'absent' : ''}"
    role="img"
    aria-label=${resultText(result)}
    >${typeof result === 'number' ? result : OTHER_RESULTS[result].sign}</span
  >`;

function todayLine({ name, results }: HomeRow) {
  const result = results.at(-1) ?? 'open';
  return html`<li>
    <span aria-hidden="true">${badge(result)}</span>
    <p>
      <b><bdi>${name}</bdi></b> <small>${resultText(result)}</small>
    </p>
  </li>`;
}

function weekTable({ days, players }: AtHome) {
  return html`<table class="week">
    <thead>
      <tr>
        <th>Jugador</th>
        ${days.map((day) => html`<th abbr=${formatDay(day)}>${formatDay(day, 'weekday')}<br />${Number(day.slice(8))}</th>`)}
        <th>Media</th>
      </tr>
    </thead>
    <tbody>
      ${players.map(
        ({ name, isCurrent, results, meanTries }) =>
          html`<tr aria-current=${isCurrent}>
            <th scope="row"><bdi>${name}</bdi></th>
            ${results.map((result) => html`<td>${badge(result)}</td>`)}
            <td>${meanTries === null ? '–' : formatNumber(meanTries)}</td>
          </tr>`,
      )}
    </tbody>
  </table>`;
}

@customElement('at-home-screen')
export class AtHomeScreen extends Screen {
  @state() private length: WordLength = 5;
  private readonly home = queryGame(this, 'adivina', 'atHome', () => this.length);

  override render() {
    const home = this.home.value;
    return html`${topBar('En casa')}
    ${segmented({
      label: 'Letras',
      options: WORD_LENGTHS.map((each) => [each, String(each)] as const),
      value: this.length,
      onChange: (length) => (this.length = length),
    })}
    ${
      home
        ? html`<div class="columns with-aside">
            <section class="panel stack">
              <h2>La palabra de hoy</h2>
              <ul class="home-today">
                ${home.players.map(todayLine)}
              </ul>
            </section>
            <section class="panel stack">
              <h2>La semana</h2>
              <div class="week-frame" role="region" aria-label="La semana" tabindex="0">
                ${weekTable(home)}
              </div>
              <p class="fine-print">
                Cada casilla da los intentos. Va delante quien más acierta y, si hay empate, quien
                necesita menos.
              </p>
            </section>
          </div>`
        : nothing
    }`;
  }
}
