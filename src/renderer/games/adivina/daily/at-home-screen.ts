import { html, nothing } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import type { AtHome, HomeResult, HomeRow } from '../../../../core/games/adivina/daily/at-home';
import { WORD_LENGTHS, type WordLength } from '../../../../core/words/lexicon';
import { segmented } from '../../../components/forms/fields';
import { Screen, topBar } from '../../../components/screen';
import { queryGame } from '../../../play/ask-game';
import { counted, formatDay, formatNumber } from '../../../text/format';
import './at-home.css';

function describe(result: HomeResult) {
  if (!result) return { look: '', sign: '', text: 'Sin jugar' };
  if (result.state === 'begun') return { look: '', sign: '…', text: 'A medias' };
  if (result.state === 'lost') return { look: 'absent', sign: '✕', text: 'No acertada' };
  const [sign, text] = [result.score, `Acertada en ${counted(result.score, 'intento')}`];
  return result.onTime
    ? { look: 'correct', sign, text }
    : { look: 'late', sign, text: `${text}, fuera de su día` };
}

function badge(result: HomeResult) {
  const { look, sign, text } = describe(result);
  return html`<span class="home-result ${look}" role="img" aria-label=${text} title=${text}
    >${sign}</span
  >`;
}

function todayLine({ name, results }: HomeRow) {
  const result = results.at(-1) ?? null;
  return html`<li>
    <span aria-hidden="true">${badge(result)}</span>
    <p>
      <b><bdi>${name}</bdi></b> <small>${describe(result).text}</small>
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
                necesita menos. Las de borde discontinuo se acertaron fuera de su día, y no cuentan.
              </p>
            </section>
          </div>`
        : nothing
    }`;
  }
}
