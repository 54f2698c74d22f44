import { html, nothing } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import { Download, Undo2, Upload, Users } from 'lucide';
import type { ImportSummary } from '../../../core/storage/transfer';
import { button } from '../../components/buttons';
import { alertLine, type Message } from '../../components/forms/fields';
import { LightElement } from '../../components/light-element';
import { isShared, showPlayers } from '../../components/players/household';
import { boot, loadBoot } from '../../platform/boot';
import { onAppEvent, request } from '../../platform/bridge';
import { applySettings } from '../../platform/settings';
import { exportProgress } from './export-progress';
import { askToImport } from './import-form';
import { importHeading, importLines, refusedText, undoText } from './import-text';
import './transfer.css';

/** Export and import. It fires `imported` when settings or players may have changed. */
@customElement('progress-panel')
export class ProgressPanel extends LightElement {
  @state() private message: Message | null = null;
  /** Null unless an import is being read. */
  @state() private percent: number | null = null;
  @state() private imported: ImportSummary | null = null;
  private isBusy = false;
  private isReading = false;

  override connectedCallback(): void {
    super.connectedCallback();
    onAppEvent((event) => {
      if (event.type === 'progress' && this.isReading) this.percent = event.percent;
    }, this.connection);
    void request('import:last', null).then((last) => (this.imported = last));
  }

  override render() {
    return html`<section class="panel stack">
      <h2>Tu progreso</h2>
      <p class="muted">
        Lleva tus partidas, tus palabras y tus ajustes a otro equipo. Antes de importar verás qué
        trae la copia y adónde irá.
      </p>
      <div class="button-row">
        ${button('Exportar', () => this.run(() => this.exportOwn()), { shape: Upload })}
        ${button('Importar', () => this.run(() => this.importCopy()), { shape: Download })}
      </div>
      ${isShared() ? button('Copia de todos los jugadores', () => this.run(() => exportProgress(null)), { shape: Users }) : nothing}
      ${
        this.percent === null
          ? nothing
          : html`<label class="field"
              ><span>Leyendo la copia…</span><progress max="100" value=${this.percent}></progress
            ></label>`
      }
      ${alertLine(this.message)} ${this.imported && this.result(this.imported)}
    </section>`;
  }

  private result(summary: ImportSummary) {
    const lines = importLines(summary);
    if (lines.length === 0) return nothing;
    const undo = html`<p class="muted">
        Puedes deshacerla hasta que cierres el juego o importes otra.
      </p>
      ${button('Deshacer', () => this.run(() => this.undo()), { shape: Undo2 })}`;
    return html`<section class="import-result stack" aria-labelledby="last-import">
      <b id="last-import">Última importación</b>
      <ul>
        ${lines.map((line) => html`<li>${line}</li>`)}
      </ul>
      ${summary.canUndo ? undo : nothing}
    </section>`;
  }

  private async run(transfer: () => Promise<Message | null>): Promise<void> {
    if (this.isBusy) return;
    this.isBusy = true;
    this.message = null;
    try {
      this.message = await transfer();
    } finally {
      this.isBusy = false;
    }
    await this.updateComplete;
    this.querySelector('.import-result')?.scrollIntoView({ block: 'nearest' });
    this.querySelector('.alert')?.scrollIntoView({ block: 'nearest' });
  }

  /** A family that is moving must not take one player's copy for everyone's. */
  private async exportOwn(): Promise<Message | null> {
    const message = await exportProgress(boot().player);
    if (!message?.isGood || !isShared()) return message;
    return { ...message, text: `${message.text} No incluye a los demás jugadores.` };
  }

  private async importCopy(): Promise<Message | null> {
    this.isReading = true;
    const preview = await request('import:open', null).finally(() => {
      [this.isReading, this.percent] = [false, null];
    });
    if (!preview) return null;
    if ('failure' in preview) return { text: refusedText(preview.failure) };
    const summary = await askToImport(preview);
    if (!summary) return null;
    // One that changed nothing leaves the last one to be undone.
    if (summary.canUndo || !this.imported?.canUndo) this.imported = summary;
    await this.showHousehold();
    return { text: importHeading(summary), isGood: summary.saved };
  }

  private async undo(): Promise<Message> {
    const result = await request('import:undo', null);
    if ('failure' in result) return { text: undoText(result) };
    this.imported = null;
    this.focusOn('.button-row .button:last-child');
    await this.showHousehold();
    return { text: undoText(result), isGood: result.saved };
  }

  private async showHousehold(): Promise<void> {
    const { settings, players } = await loadBoot();
    applySettings(settings);
    showPlayers(players);
    this.dispatchEvent(new Event('imported'));
  }
}
