import { html, nothing } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import {
  AS_NEW,
  LEFT_OUT,
  type ImportChoices,
  type ImportPreview,
  type ImportSummary,
  type ListInCopy,
  type PlayerInCopy,
} from '../../../core/storage/transfer';
import { button } from '../../components/buttons';
import { openDialog } from '../../components/dialog';
import { alertLine, dropdown, toggle, type Message } from '../../components/forms/fields';
import { LightElement } from '../../components/light-element';
import { request } from '../../platform/bridge';
import { counted, listed } from '../../text/format';
import { amountTexts } from '../../text/transfer';
import { listStateText, refusedText, separationText } from './import-text';

type Option = readonly [destination: string, label: string];

const SKIP: Option = [LEFT_OUT, 'No importar'];

/** Says who and what a copy holds and where each will go, and imports it when told to. */
@customElement('import-form')
export class ImportForm extends LightElement {
  @property({ attribute: false }) preview!: ImportPreview;
  @property({ attribute: false }) onImport!: (imported: Promise<ImportSummary | null>) => void;
  @property({ attribute: false }) onClose!: () => void;
  @state() private changed: ImportChoices | null = null;
  @state() private message: Message | null = null;
  @state() private isBusy = false;

  override render() {
    const { players, lists } = this.preview;
    const section = (title: string, rows: unknown[]) =>
      rows.length === 0
        ? nothing
        : html`<section>
            <h3>${title}</h3>
            <ul class="arrivals">
              ${rows}
            </ul>
          </section>`;
    return html`<p class="muted">Revisa adónde va cada cosa. Importar no borra nada.</p>
      ${section(
        'Jugadores',
        players.map((player) => this.playerRow(player)),
      )}
      ${section(
        'Listas',
        lists.map((list) => this.listRow(list)),
      )}
      <div class="import-actions stack">
        ${alertLine(this.message)}
        <div class="button-row">
          ${button('Cancelar', this.onClose)}
          <button
            type="button"
            class="button primary"
            aria-disabled=${this.isBusy ? 'true' : nothing}
            @click=${() => this.isBusy || this.onImport(this.confirm())}
          >
            Importar
          </button>
        </div>
      </div>`;
  }

  private get choices(): ImportChoices {
    return this.changed ?? this.preview.defaults;
  }

  private row(
    part: 'players' | 'lists',
    id: string,
    name: string,
    detail: string,
    options: Option[],
  ) {
    const { choices } = this;
    return html`<p>
        <strong><bdi>${name}</bdi></strong> <small>${detail}</small>
      </p>
      ${dropdown({
        label: `Destino de ${name}`,
        options: [...options, SKIP],
        value: choices[part][id] ?? LEFT_OUT,
        onChange: (destination) => {
          // Who would lose something depends on the destination, so that is asked afresh.
          const separate = choices.separate.filter((each) => each !== id);
          this.changed = { ...choices, separate, [part]: { ...choices[part], [id]: destination } };
          this.message = null;
        },
      })}`;
  }

  private playerRow(player: PlayerInCopy) {
    const { id, name, has, sameAs, wasJoined } = player;
    const { ownPlayers } = this.preview;
    const options = ownPlayers.map((own): Option => {
      if (own.id === sameAs) {
        return [own.id, `${own.name} (${wasJoined ? 'como la otra vez' : 'la misma persona'})`];
      }
      return [own.id, own.isIdle ? `En el lugar de ${own.name}` : `Juntar con ${own.name}`];
    });
    const chosen = ownPlayers.find((own) => own.id === this.choices.players[id]);
    const isJoining = chosen && chosen.id !== sameAs && !chosen.isIdle;
    const detail = listed(amountTexts(has)) || 'Aún no ha jugado';
    return html`<li>
      ${this.row('players', id, name || 'Sin nombre', detail, [[AS_NEW, 'Un jugador nuevo'], ...options])}
      ${isJoining ? html`<p class="caution">Elígelo solo si es la misma persona: todo esto pasará a ser de ${chosen.name}.</p>` : nothing}
      ${wasJoined && chosen?.id === sameAs ? html`<p class="caution">Otra importación juntó a este jugador con ${chosen.name}. Si no son la misma persona, elige otro destino.</p>` : nothing}
      ${this.separation(player)}
    </li>`;
  }

  /** Offers to take back from other players what a wrong join gave them. */
  private separation({ id, holders }: PlayerInCopy) {
    const destination = this.choices.players[id];
    const others = holders.filter((holder) => holder.id !== destination);
    if (others.length === 0 || destination === LEFT_OUT) return nothing;
    const { label, hint } = separationText(others);
    return this.choiceToggle('separate', id, label, hint);
  }

  private choiceToggle(part: 'restore' | 'separate', id: string, label: string, hint: string) {
    const { choices } = this;
    const others = choices[part].filter((each) => each !== id);
    return toggle(label, hint, choices[part].includes(id), (isOn) => {
      this.changed = { ...choices, [part]: isOn ? [...others, id] : others };
    });
  }

  private listRow(list: ListInCopy) {
    const { id, name, here } = list;
    const { choices } = this;
    const options = this.preview.ownLists.map((own): Option => [
      own.id,
      own.id === id ? 'La misma lista' : `Añadir a «${own.name}»`,
    ]);
    const asNew: Option = [AS_NEW, here === 'deleted' ? 'Recuperar la lista' : 'Una lista nueva'];
    const removed = here && here !== 'deleted' && choices.lists[id] === id ? here.removed : 0;
    return html`<li>
      ${this.row('lists', id, name, listStateText(list), [asNew, ...options])}
      ${removed > 0 ? this.choiceToggle('restore', id, `Recuperar ${counted(removed, 'palabra')}`, 'De las que quitaste en este equipo.') : nothing}
    </li>`;
  }

  private async confirm(): Promise<ImportSummary | null> {
    this.isBusy = true;
    const result = await request('import:confirm', this.choices).finally(() => {
      this.isBusy = false;
    });
    if ('failure' in result) {
      this.message = { text: refusedText(result.failure) };
      return null;
    }
    this.onClose();
    return result;
  }
}

/** Null if nothing was imported. An import that has begun goes on though the dialog be closed. */
export async function askToImport(preview: ImportPreview): Promise<ImportSummary | null> {
  let imported: Promise<ImportSummary | null> = Promise.resolve(null);
  await openDialog(
    'Importar una copia',
    (close) =>
      html`<import-form
        class="stack"
        .preview=${preview}
        .onImport=${(promise: typeof imported) => (imported = promise)}
        .onClose=${() => close('')}
      ></import-form>`,
  );
  return imported.finally(() => request('import:close', null));
}
