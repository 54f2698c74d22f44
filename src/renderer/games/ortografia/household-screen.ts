import { html, nothing } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { Check, Minus, X } from 'lucide';
import { wordOf } from '../../../core/lists/played-form';
import { button, icon } from '../../components/buttons';
import { Screen, topBar } from '../../components/screen';
import { request } from '../../platform/bridge';
import { keepAsking } from '../../platform/query';
import { queryGame } from '../../play/ask-game';
import './progress.css';

const ROWS_AT_A_TIME = 200;

function cell(isRight: boolean | null) {
  const [name, shape, look] =
    isRight === null
      ? (['Sin preguntar', Minus, ''] as const)
      : isRight
        ? (['Bien', Check, 'right'] as const)
        : (['Fallada', X, 'missed'] as const);
  return html`<td class=${look}>
    <span role="img" aria-label=${name} title=${name}>${icon(shape)}</span>
  </td>`;
}

/** The entries that have capitals, by their word: «Sevilla» must not be shown as «sevilla». */
async function capitalisedIn(listId: string): Promise<Map<string | null, string>> {
  const entries = (await request('lists:get', listId))?.entries ?? [];
  const capitalised = entries.filter(({ written }) => /\p{Lu}/u.test(written));
  return new Map(capitalised.map(({ written }) => [wordOf(written), written]));
}

@customElement('spelling-household')
export class SpellingHousehold extends Screen {
  @property({ attribute: false }) listId = '';
  @state() private shown = ROWS_AT_A_TIME;
  private readonly household = queryGame(this, 'ortografia', 'household', () => this.listId);
  private readonly capitalised = keepAsking(this, () => this.listId, capitalisedIn);

  override render() {
    const bar = topBar('Quién las escribe bien');
    if (!this.household.value) return html`${bar}`;
    const { players, words } = this.household.value;
    const heading = (name: string, player: number) =>
      html`<th scope="col">
        <bdi>${name}</bdi>
        <small>${words.filter(({ right }) => right[player]).length} de ${words.length}</small>
      </th>`;
    return html`${bar}
      <p class="muted">
        Cómo escribió cada uno la palabra, a la primera, la última vez que le tocó en «Ortografía» o
        en un dictado.
      </p>
      <div
        class="panel spelling-household"
        role="region"
        aria-label="Palabras de la lista"
        tabindex="0"
      >
        <table>
          <thead>
            <tr>
              <th scope="col">Palabra</th>
              ${players.map(heading)}
            </tr>
          </thead>
          <tbody>
            ${words.slice(0, this.shown).map(
              ({ word, right }) =>
                html`<tr>
                  <th scope="row">${this.capitalised.value?.get(word) ?? word}</th>
                  ${right.map(cell)}
                </tr>`,
            )}
          </tbody>
        </table>
      </div>
      ${words.length > this.shown ? button('Ver más', () => (this.shown += ROWS_AT_A_TIME)) : nothing}`;
  }
}
