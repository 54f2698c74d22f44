import { html, nothing } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { Plus, Scissors } from 'lucide';
import { shortened, tidyText } from '../../../core/lists/entries';
import type { Preview } from '../../../core/lists/reading/preview';
import { LIST_LIMITS, type ListEntry, type ListRefusal } from '../../../core/lists/word-list';
import { announce } from '../../platform/announce';
import { request } from '../../platform/bridge';
import { goBack, goTo } from '../../platform/navigation';
import { button } from '../../components/buttons';
import { ask } from '../../components/dialog';
import { alertLine, textField, toggle, type Message } from '../../components/forms/fields';
import { Screen, topBar } from '../../components/screen';
import { counted } from '../../text/format';
import { Draft, rowProblem } from './draft';
import { acceptDrops } from './file-drop';
import './lists.css';
import { previewTable } from './preview-table';
import { leftOutList } from './reading-parts';
import { listRoute } from './routes';
import { sourceFields } from './source-fields';
import { SourceReader } from './source-reader';
import { listRefusalText } from './text';

@customElement('list-editor')
export class ListEditor extends Screen {
  @property({ attribute: false }) listId: string | null = null;
  @property({ attribute: false }) firstFile: File | null = null;
  @state() private name = '';
  @state() private anyLetters = false;
  @state() private message: Message | null = null;
  private readonly draft = new Draft();
  private readonly reader = new SourceReader(this, (outcome) => this.onRead(outcome));
  private asOpened = this.contentKey;
  private isSaving = false;

  override connectedCallback(): void {
    super.connectedCallback();
    acceptDrops(this, this.connection, (file) => void this.reader.open(file));
  }

  protected override firstUpdated(): void {
    super.firstUpdated();
    if (this.firstFile) void this.reader.open(this.firstFile);
    if (this.listId) void this.load(this.listId);
  }

  protected override onEscape(): void {
    void this.leave();
  }

  override render() {
    return html`${topBar(this.listId ? 'Editar la lista' : 'Nueva lista', nothing, () => this.leave())}
      <div class="columns">
        <section class="panel stack">
          ${textField('Nombre de la lista', this.name, LIST_LIMITS.name, (name) => (this.name = name))}
          ${sourceFields(this.reader)}
          ${toggle('Aceptar cualquier intento', 'Para principiantes: vale aunque no esté en el diccionario.', this.anyLetters, (checked) => (this.anyLetters = checked))}
        </section>
        ${this.preview()}
      </div>
      <div class="list-save stack">
        ${alertLine(this.message)} ${button('Guardar', () => this.save(), { look: 'primary' })}
      </div>`;
  }

  private preview() {
    const { rows } = this.draft;
    const hasLongClues = rows.some((row) => row.clue.length > LIST_LIMITS.clue);
    const shorten = () => {
      this.draft.shortenClues();
      this.refresh();
    };
    return html`<section class="panel stack">
      <h2>Vista previa <small>${rows.length > 0 ? counted(rows.length, 'palabra') : ''}</small></h2>
      ${leftOutList(this.reader.preview.leftOut)}
      ${hasLongClues ? button('Recortar las pistas largas', shorten, { shape: Scissors }) : nothing}
      ${rows.length > 0 ? previewTable(rows, this.change) : html`<p class="empty">Aquí verás cada palabra con su pista, y podrás corregirlas.</p>`}
      ${button('Añadir una fila', () => this.addRow(), { look: 'link', shape: Plus })}
    </section>`;
  }

  private get contentKey(): string {
    return JSON.stringify([this.name, this.anyLetters, this.draft.entries, this.reader.text]);
  }

  private async load(id: string): Promise<void> {
    const list = await request('lists:get', id);
    if (!list) return;
    this.draft.startFrom(list.entries);
    [this.name, this.anyLetters] = [list.name, list.anyLetters];
    this.asOpened = this.contentKey;
    this.refresh();
  }

  private onRead(outcome: Preview | ListRefusal): void {
    const { source, preview } = this.reader;
    this.draft.bring(preview.entries);
    if ('reason' in outcome) {
      this.refuse(outcome);
      return;
    }
    this.refresh();
    if ('fileName' in source) {
      this.name ||=
        outcome.shared?.name ?? shortened(source.fileName.replace(/\.\w+$/, ''), LIST_LIMITS.name);
      announce(`${counted(outcome.entries.length, 'palabra')} en la vista previa.`);
      if (outcome.entries.length + outcome.sheets.length === 0)
        this.refuse({ reason: 'no-entries' });
    }
    this.anyLetters ||= outcome.shared?.anyLetters ?? false;
  }

  private readonly change = (key: string, change: Partial<ListEntry> | null): void => {
    if (!change) {
      const row = document.activeElement?.closest('tr');
      (row?.nextElementSibling ?? row?.previousElementSibling)?.querySelector('button')?.focus();
    }
    this.draft.change(key, change);
    this.refresh();
  };

  private async addRow(): Promise<void> {
    this.draft.add();
    this.refresh();
    await this.updateComplete;
    this.focusOn('tbody tr:last-child [role="textbox"]');
  }

  private refresh(): void {
    this.message = null;
    this.requestUpdate();
  }

  private refuse(refusal: ListRefusal): void {
    this.message = { text: listRefusalText(refusal) };
  }

  private async save(): Promise<void> {
    if (this.isSaving) return;
    this.isSaving = true;
    const refusal = await this.trySaving().finally(() => (this.isSaving = false));
    if (!refusal) return;
    this.refuse(refusal);
    this.focusOn('[aria-invalid="true"]');
  }

  private async trySaving(): Promise<ListRefusal | null> {
    await this.reader.settled();
    const { entries } = this.draft;
    if (this.reader.refusal) return this.reader.refusal;
    if (entries.length > LIST_LIMITS.entries) return { reason: 'too-many-entries' };
    if (entries.some(rowProblem)) return { reason: 'faulty-entries' };
    const content = { name: tidyText(this.name), anyLetters: this.anyLetters, entries };
    const reply = await request('lists:save', { id: this.listId, content });
    if ('refusal' in reply) return reply.refusal;
    goBack();
    if (!this.listId) goTo(listRoute(reply.accepted));
    return null;
  }

  private async leave(): Promise<void> {
    const question = {
      title: '¿Salir sin guardar?',
      text: 'Perderás lo que has cambiado en esta lista.',
      choices: { stay: 'Seguir editando', leave: 'Descartar los cambios' },
    };
    if (this.contentKey === this.asOpened || (await ask(question)) === 'leave') goBack();
  }
}
