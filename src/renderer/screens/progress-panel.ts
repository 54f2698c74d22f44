import { html, nothing } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import { Download, Upload, Users } from 'lucide';
import { boot } from '../platform/boot';
import { onAppEvent, request } from '../platform/bridge';
import { isShared, showPlayers } from '../components/players/household';
import { applySettings } from '../platform/settings';
import { button } from '../components/buttons';
import { alertLine, type Message } from '../components/forms/fields';
import { LightElement } from '../components/light-element';
import { exportText, importText } from '../text/transfer';

/** Null exports every player. Resolves with what to tell, or with null if the player cancels. */
export async function exportProgress(player: string | null): Promise<Message | null> {
  const result = await request('data:export', player);
  return result && { text: exportText(result), isGood: !('failure' in result) && !result.lacks };
}

/** Export and import. It fires `imported` when settings or players may have changed. */
@customElement('progress-panel')
export class ProgressPanel extends LightElement {
  @state() private message: Message | null = null;
  /** Null unless an import is being read. */
  @state() private percent: number | null = null;
  private isBusy = false;

  override connectedCallback(): void {
    super.connectedCallback();
    onAppEvent((event) => {
      if (event.type === 'progress' && this.isBusy) this.percent = event.percent;
    }, this.connection);
  }

  override render() {
    const exporting = (player: string | null) => () => this.run(() => exportProgress(player));
    return html`<section class="panel stack">
      <h2>Tu progreso</h2>
      <p class="muted">
        Lleva tus partidas, tus palabras y tus ajustes a otro equipo. Al importar, se suman a lo que
        ya tienes.
      </p>
      <div class="button-row">
        ${button('Exportar', exporting(boot().player), { shape: Upload })}
        ${button('Importar', () => this.run(() => this.importCopy()), { shape: Download })}
      </div>
      ${isShared() ? button('Copia de todos los jugadores', exporting(null), { shape: Users }) : nothing}
      ${
        this.percent === null
          ? nothing
          : html`<label class="field"
              ><span>Importando…</span><progress max="100" value=${this.percent}></progress
            ></label>`
      }
      ${alertLine(this.message)}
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
      this.percent = null;
    }
    await this.updateComplete;
    this.querySelector('.alert')?.scrollIntoView({ block: 'nearest' });
  }

  private async importCopy(): Promise<Message | null> {
    const reply = await request('data:import', null);
    if (!reply) return null;
    const { result, settings, players } = reply;
    applySettings(settings);
    showPlayers(players);
    this.dispatchEvent(new Event('imported'));
    return { text: importText(result), isGood: !('failure' in result) && result.saved };
  }
}
