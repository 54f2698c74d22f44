import { html, nothing } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { ClipboardPen, Dices, FileDown, Grid3x3, Shuffle, TextSearch, type IconNode } from 'lucide';
import {
  PAPER_LIMITS,
  SHEET_KINDS,
  SHEET_NAMES,
  type SheetKind,
  type SheetOptions,
} from '../../../core/paper/options';
import type { Sheet } from '../../../core/paper/sheet';
import type { PaperSize } from '../../../core/values/paper-size';
import { button, icon } from '../../components/buttons';
import {
  alertLine,
  dropdown,
  segmented,
  toggle,
  type Message,
} from '../../components/forms/fields';
import type { PageCount } from '../../components/paper/pages';
import { Screen, topBar } from '../../components/screen';
import { announce } from '../../platform/announce';
import { request } from '../../platform/bridge';
import { changeSettings } from '../../platform/change-settings';
import { goTo } from '../../platform/navigation';
import { keepAsking, query } from '../../platform/query';
import { settings } from '../../platform/settings';
import { editorRoute } from '../lists/routes';
import { GONE } from '../lists/text';
import { leftOutPanel } from './left-out';
import './print.css';
import './sheet-preview';
import { KIND_DETAILS, pagesText, PDF_REFUSALS, savedText, TOO_FEW } from './text';

const SHAPES: Record<SheetKind, IconNode> = {
  crossword: Grid3x3,
  'word-search': TextSearch,
  matching: Shuffle,
  exam: ClipboardPen,
};
const SIZES = [
  ['A4', 'A4'],
  ['Letter', 'Carta'],
] as const;
const DIRECTIONS = [
  [false, 'Fácil'],
  [true, 'Difícil'],
] as const;
const SOUGHT = [
  [false, 'Palabras'],
  [true, 'Pistas'],
] as const;

const newSeed = () => Math.floor(Math.random() * 2 ** 31);

@customElement('print-screen')
export class PrintScreen extends Screen {
  @property({ attribute: false }) listId = '';
  @state() private options: SheetOptions = {
    kind: 'crossword',
    seed: newSeed(),
    portion: 0,
    isHard: false,
    isByClues: false,
    allowsRelatives: false,
  };
  @state() private count: PageCount | null = null;
  @state() private message: Message | null = null;
  @state() private isSaving = false;
  private readonly usualSize = query(this, 'paper:usual-size', () => null);
  private readonly sheet = keepAsking(
    this,
    () => this.options,
    (options) => request('paper:sheet', { id: this.listId, options }),
  );

  override render() {
    const [sheet, size] = [this.sheet.value, settings().paperSize ?? this.usualSize.value];
    const bar = topBar(html`Imprimir <small><bdi>${sheet?.title}</bdi></small>`);
    if (!sheet || !size)
      return [bar, sheet === null ? html`<p class="empty">${GONE}</p>` : nothing];
    return [
      bar,
      html`<div class="columns print-columns">
        <div class="stack print-aside">
          ${this.choices(sheet, size)}
          <div class="stack print-actions">
            ${sheet.exercises ? this.actions(size) : nothing} ${alertLine(this.message)}
          </div>
          ${this.relatives(sheet)} ${this.mentions(sheet)}
          ${leftOutPanel(sheet, () => goTo(editorRoute(this.listId)))}
        </div>
        <section class="stack" aria-label="Vista previa">${this.preview(sheet, size)}</section>
      </div>`,
    ];
  }

  private choose(chosen: Partial<SheetOptions>): void {
    this.options = { ...this.options, ...chosen };
    this.message = null;
  }

  private choices({ portions, portion }: Sheet, size: PaperSize) {
    const { kind, isHard, isByClues } = this.options;
    const kinds = SHEET_KINDS.map(
      (each) =>
        html`<button
          type="button"
          class="card"
          aria-pressed=${each === kind}
          @click=${() => this.choose({ kind: each })}
        >
          ${icon(SHAPES[each])}
          <span><strong>${SHEET_NAMES[each]}</strong> <small>${KIND_DETAILS[each]}</small></span>
        </button>`,
    );
    const searchChoices = [
      segmented<boolean>({
        label: 'Direcciones',
        options: DIRECTIONS,
        value: isHard,
        onChange: (value) => this.choose({ isHard: value }),
      }),
      segmented<boolean>({
        label: 'Buscar por',
        options: SOUGHT,
        value: isByClues,
        onChange: (value) => this.choose({ isByClues: value }),
      }),
    ];
    const ranges = portions.map(
      ({ start, end }, at) => [at, `De la ${start + 1} a la ${end}`] as const,
    );
    const setSize = (paperSize: PaperSize) => {
      changeSettings({ paperSize });
      this.choose({});
    };
    return html`<div class="print-kinds" role="group" aria-label="Hoja">${kinds}</div>
      <div class="pair">
        ${kind === 'word-search' ? searchChoices : nothing}
        ${segmented<PaperSize>({ label: 'Papel', options: SIZES, value: size, onChange: setSize })}
        ${portions.length > 1 ? dropdown({ label: 'Parte de la lista', options: ranges, value: portion, onChange: (value) => this.choose({ portion: value }) }) : nothing}
      </div>
      ${portions.length > 1 ? html`<p class="fine-print">En un PDF caben hasta ${PAPER_LIMITS.entries} palabras, así que esta lista se imprime en ${portions.length} partes.</p>` : nothing}`;
  }

  /** Offered only where it makes a difference. */
  private relatives({ leftOut }: Sheet) {
    const { allowsRelatives } = this.options;
    if (!allowsRelatives && !leftOut.some(({ reason }) => reason === 'relative')) return nothing;
    return toggle(
      'Admitir pistas de la misma familia',
      'Como «De Alemania» para «alemán», que casi dice la respuesta.',
      allowsRelatives,
      (value) => this.choose({ allowsRelatives: value }),
    );
  }

  private mentions({ namedAnswers }: Sheet) {
    if (namedAnswers === 'none') return nothing;
    return toggle(
      'Ocultar las respuestas que salen en otras pistas',
      'En su lugar va su número: «Cría de la [respuesta 7]».',
      this.options.hidesAnswers ?? namedAnswers === 'hidden',
      (value) => this.choose({ hidesAnswers: value }),
    );
  }

  private preview(sheet: Sheet, size: PaperSize) {
    if (!sheet.exercises)
      return html`<p class="empty" role="status">${TOO_FEW[this.options.kind]}</p>`;
    const onLaidOut = ({ detail }: CustomEvent<PageCount>) => (this.count = detail);
    return html`<p class="fine-print" role="status">${this.count ? pagesText(this.count) : ''}</p>
      <sheet-preview .sheet=${sheet} .size=${size} @laid-out=${onLaidOut}></sheet-preview>`;
  }

  private actions(size: PaperSize) {
    const dealAgain = () => {
      this.choose({ seed: newSeed() });
      announce('Hoja nueva.');
    };
    return html`<div class="button-row">
      ${button('Otra', dealAgain, { shape: Dices })}
      <button
        type="button"
        class="button primary"
        aria-disabled=${this.isSaving}
        @click=${() => this.save(size)}
      >
        ${icon(FileDown)}Guardar PDF
      </button>
    </div>`;
  }

  private async save(size: PaperSize): Promise<void> {
    if (this.isSaving) return;
    this.isSaving = true;
    this.message = null;
    try {
      const reply = await request('paper:save', { id: this.listId, options: this.options, size });
      if (!reply) return;
      this.message =
        'refusal' in reply
          ? { text: PDF_REFUSALS[reply.refusal.reason] }
          : { text: savedText(reply.accepted), isGood: true };
    } finally {
      this.isSaving = false;
    }
  }
}
