import { html, nothing } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import { live } from 'lit/directives/live.js';
import { repeat } from 'lit/directives/repeat.js';
import { Upload } from 'lucide';
import type { MyWord, Overview, WordFilter } from '../../../core/learning/my-words';
import { request } from '../../platform/bridge';
import { keepAsking, query } from '../../platform/query';
import { button } from '../../components/buttons';
import {
  alertLine,
  dropdown,
  segmented,
  textField,
  type Message,
} from '../../components/forms/fields';
import { Screen, topBar } from '../../components/screen';
import { MARKED } from '../../components/entry/marked-word';
import { counted, formatNumber } from '../../text/format';
import { exportWords } from './export-dialog';
import './learning.css';
import { newWordsCard, progressPanel, reviewCard } from './progress';
import { sittingCard } from './sitting-card';
import { wordRow } from './word-row';

const PAGE = 30;

const STATUS_FILTERS = [
  [null, 'Todas'],
  ['due', 'Hoy'],
  ['learning', 'Aprendiendo'],
  ['known', 'Sabidas'],
  ['met', 'Vistas'],
] as const;

const heldBackText = (count: number) =>
  count === 1
    ? 'La que te toca repasar no se muestra, para no darte la respuesta. Está en «Hoy».'
    : `Las ${formatNumber(count)} que te toca repasar no se muestran, para no darte las respuestas. Están en «Hoy».`;

@customElement('my-words-screen')
export class MyWordsScreen extends Screen {
  @state() private wanted = {
    filter: { text: '', status: null, list: null } as WordFilter,
    limit: PAGE,
  };
  @state() private ticked: string[] = [];
  /** The word whose buttons show. */
  @state() private opened: string | null = null;
  @state() private message: Message | null = null;

  private readonly overview = query(this, 'learning:overview', () => null);
  private readonly found = keepAsking(
    this,
    () => this.wanted,
    ({ filter, limit }) => {
      // Whoever searches, or opens «Hoy», has asked to see them.
      const hidesDue = filter.text.trim() === '' && filter.status !== 'due';
      return request('learning:find', { filter, limit, hidesDue });
    },
  );
  private readonly sittings = query(this, 'review:under-way', () => null);
  /** The place in the list of what had the focus, which a mark or «Ver más» may take away. */
  private focusedRow: number | null = null;

  override connectedCallback(): void {
    super.connectedCallback();
    const refresh = () => Promise.all([this.overview.run(), this.found.run(), this.sittings.run()]);
    addEventListener(MARKED, () => void refresh(), { signal: this.connection });
  }

  override render() {
    const overview = this.overview.value;
    const isEmpty = overview && Object.values(overview.counts).every((count) => count === 0);
    const exporting = button('Exportar', () => this.export(), { look: 'quiet', shape: Upload });
    return html`${topBar('Mis palabras', exporting)} ${alertLine(this.message)}
      <div class="columns with-aside">
        <div class="stack">
          ${overview && (isEmpty ? [newWordsCard(overview), reviewCard(overview)] : this.ways(overview))}
          ${progressPanel(overview)}
        </div>
        <div class="stack" @focusin=${(event: Event) => this.noteFocus(event)}>
          ${
            isEmpty
              ? html`<p class="empty">
                  Aquí se guardará cada palabra secreta que descubras. Las que falles, y las que
                  guardes desde el diccionario, volverán en el repaso hasta que las sepas.
                </p>`
              : overview && html`${this.filters(overview.lists)} ${this.list()}`
          }
        </div>
      </div>`;
  }

  protected override updated(): void {
    if (this.focusedRow === null || document.activeElement !== document.body) return;
    const rows = [...this.querySelectorAll<HTMLElement>('.my-words .status')];
    const near = rows[this.focusedRow] ?? rows.at(-1) ?? this.querySelector('.segmented :checked');
    near?.focus();
  }

  private noteFocus({ target }: Event): void {
    const rows = [...this.querySelectorAll('.my-words > li')];
    const row = rows.findIndex((each) => each.contains(target as Node));
    const isMore = (target as Element).matches('.my-words + .button');
    this.focusedRow = isMore ? rows.length : row >= 0 ? row : null;
  }

  private ways(overview: Overview) {
    const others = this.sittings.value?.filter(({ source }) => source.type !== 'due') ?? [];
    return [reviewCard(overview), newWordsCard(overview), others.map((open) => sittingCard(open))];
  }

  private filters(lists: string[]) {
    const { text, status, list } = this.wanted.filter;
    const change = (changes: Partial<WordFilter>) => {
      this.wanted = { filter: { ...this.wanted.filter, ...changes }, limit: PAGE };
      this.message = null;
    };
    return html`
      ${textField('Buscar una palabra o parte de su definición', text, 60, (text) => change({ text }))}
      ${segmented({ label: 'Mostrar', options: STATUS_FILTERS, value: status, onChange: (status) => change({ status }) })}
      ${
        lists.length > 0
          ? dropdown<string | null>({
              label: 'Lista',
              options: [[null, 'Cualquiera'], ...lists.map((name) => [name, name] as const)],
              value: list,
              onChange: (list) => change({ list }),
            })
          : nothing
      }
    `;
  }

  private list() {
    if (!this.found.value) return nothing;
    const { total, hidden, words } = this.found.value;
    const more = () => (this.wanted = { ...this.wanted, limit: words.length + 2 * PAGE });
    const untick = () => {
      this.ticked = [];
      this.focusOn('.my-words input');
    };
    return html`
      <div class="found">
        <p class="fine-print" role="status">${counted(total, 'palabra')}</p>
        ${this.ticked.length > 0 ? button(`Desmarcar ${counted(this.ticked.length, 'elegida')}`, untick, { look: 'link' }) : nothing}
      </div>
      ${hidden > 0 ? html`<p class="held-back">${heldBackText(hidden)}</p>` : nothing}
      <ul class="my-words">
        ${repeat(
          words,
          ({ word }) => word,
          (mine) => this.row(mine),
        )}
      </ul>
      ${total - hidden > words.length ? button('Ver más', more) : nothing}
    `;
  }

  private row(mine: MyWord) {
    const { word } = mine;
    const others = this.ticked.filter((each) => each !== word);
    const isTicked = others.length < this.ticked.length;
    const isOpen = this.opened === word;
    return html`<li>
      <input
        type="checkbox"
        aria-label="Elegir ${word}"
        .checked=${live(isTicked)}
        @change=${() => (this.ticked = isTicked ? others : [...others, word])}
      />
      ${wordRow(mine, isOpen, () => (this.opened = isOpen ? null : word))}
    </li>`;
  }

  private async export(): Promise<void> {
    const { ticked, wanted } = this;
    this.message = null;
    this.message = await (ticked.length > 0
      ? exportWords(ticked, ticked.length)
      : exportWords(wanted.filter, (await this.found.taskComplete).total));
  }
}
