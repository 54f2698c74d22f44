import { html, nothing } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { Plus, Scissors } from 'lucide';
import { shortened, tidyText } from '../../../core/lists/entries';
import { LIST_LIMITS, type ListEntry, type ListRefusal } from '../../../core/lists/word-list';
import { announce } from '../../platform/announce';
import { request } from '../../platform/bridge';
import { goBack, goTo } from '../../platform/navigation';
import { button } from '../../components/buttons';
import { ask } from '../../components/dialog';
import { alertLine, textField, toggle, type Message } from '../../components/forms/fields';
import { Screen, topBar } from '../../components/screen';
import { counted } from '../../text/format';
import { Draft } from './draft';
import './editor.css';
import { acceptDrops } from './file-drop';
import './lists.css';
import './preview-table';
import { candidateChoice, leftOutList } from './reading-parts';
import { listRoute } from './routes';
import { cluesToWrite, destinationOf, spellingsToMend } from './saving';
import { PASTED, sourceFields } from './source-fields';
import type { SourceReader } from './source-reader';
import { Sources } from './sources';
import './suggestions';
import { listRefusalText } from './text';

@customElement('list-editor')
export class ListEditor extends Screen {
  @property({ attribute: false }) listId: string | null = null;
  @property({ attribute: false }) firstFile: File | null = null;
  @state() private name = '';
  @state() private anyLetters = false;
  @state() private message: Message | null = null;
  private readonly draft = new Draft();
  private readonly sources = new Sources(this.draft, {
    onRead: (reader) => this.onRead(reader),
    onRefusal: (refusal) => this.refuse(refusal),
    onChange: () => this.refresh(),
  });
  private asOpened = this.contentKey;
  private isSaving = false;

  override connectedCallback(): void {
    super.connectedCallback();
    acceptDrops(this, this.connection, (file) => void this.sources.open(file));
  }

  protected override firstUpdated(): void {
    super.firstUpdated();
    if (this.firstFile) void this.sources.open(this.firstFile);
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
          ${sourceFields(this.sources)}
          <list-suggestions
            .listed=${() => this.draft.rows}
            .onAdd=${this.onSuggested}
          ></list-suggestions>
          ${toggle('Aceptar cualquier intento', 'Para principiantes: vale aunque no esté en el diccionario.', this.anyLetters, (checked) => (this.anyLetters = checked))}
        </section>
        ${this.preview()}
      </div>
      <div class="list-save stack">
        ${alertLine(this.message)} ${button('Guardar', () => this.save(), { look: 'primary' })}
      </div>`;
  }

  private preview() {
    const { draft, sources } = this;
    const { rows } = draft;
    const shorten = () => {
      draft.shortenClues();
      this.refresh();
    };
    const wanting = (entry: ListEntry) =>
      rows.some(({ written }) => written === entry.written) ? null : () => void this.addRow(entry);
    const table = html`<list-preview
      .draft=${draft}
      .rows=${rows}
      .onChange=${this.refresh}
    ></list-preview>`;
    return html`<section class="panel stack">
      <h2>Vista previa <small>${rows.length > 0 ? counted(rows.length, 'palabra') : ''}</small></h2>
      ${sources.all.map((reader, place) => [candidateChoice(reader, place), leftOutList(reader, wanting)])}
      ${rows.some(draft.isClueLong) ? button('Recortar las pistas largas', shorten, { shape: Scissors }) : nothing}
      ${rows.length > 0 ? table : html`<p class="empty">Aquí verás cada palabra con su pista, y podrás corregirlas.</p>`}
      ${button('Añadir una fila', () => this.addRow(), { look: 'link', shape: Plus })}
    </section>`;
  }

  private get contentKey(): string {
    return JSON.stringify([this.name, this.anyLetters, this.draft.entries, this.sources.box.text]);
  }

  private async load(id: string): Promise<void> {
    const list = await request('lists:get', id);
    if (!list) return;
    this.draft.startFrom(list.entries);
    [this.name, this.anyLetters] = [list.name, list.anyLetters];
    this.asOpened = this.contentKey;
    this.refresh();
  }

  private onRead({ fileName, preview: { shared } }: SourceReader): void {
    this.refresh();
    this.anyLetters ||= shared?.anyLetters ?? false;
    if (fileName === null) return;
    const ownName = fileName === PASTED ? '' : fileName.replace(/\.\w+$/, '');
    this.name ||= shared?.name ?? shortened(ownName, LIST_LIMITS.name);
    announce(`${counted(this.draft.rows.length, 'palabra')} en la vista previa.`);
  }

  private readonly onSuggested = (entries: ListEntry[], name: string): void => {
    this.draft.bring(entries, entries);
    if (entries.length > 0) this.name ||= shortened(name, LIST_LIMITS.name);
    this.refresh();
  };

  private async addRow(entry?: ListEntry): Promise<void> {
    this.draft.add(entry);
    this.refresh();
    await this.focusOnRow(this.draft.rows.length - 1, 'written');
  }

  private async focusOnRow(index: number, cell: 'written' | 'clue'): Promise<void> {
    await this.updateComplete;
    await this.querySelector('list-preview')?.focusOnCell(index, cell);
  }

  private readonly refresh = (): void => {
    this.message = null;
    this.requestUpdate();
  };

  private refuse(refusal: ListRefusal): void {
    this.message = { text: listRefusalText(refusal) };
  }

  private async save(): Promise<void> {
    if (this.isSaving) return;
    this.isSaving = true;
    const refusal = await this.trySaving().finally(() => (this.isSaving = false));
    if (!refusal) return;
    this.refuse(refusal);
    const { rows, problemOf, isClueLong } = this.draft;
    const faulty = refusal.reason === 'faulty-entries' ? rows.find(problemOf) : undefined;
    if (faulty)
      await this.focusOnRow(rows.indexOf(faulty), isClueLong(faulty) ? 'clue' : 'written');
    else if (refusal.reason === 'sheet-unchosen') this.focusOn('.unchosen select');
    else if (refusal.reason === 'reading-unchosen')
      this.focusOn('.readings:not(:has(:checked)) input');
  }

  /** False when the player would rather go on editing. */
  private async mendSpellings(): Promise<boolean> {
    const agreed = await spellingsToMend(this.draft.entries);
    if (!agreed) return false;
    this.draft.respell(agreed);
    this.refresh();
    return true;
  }

  private async trySaving(): Promise<ListRefusal | null> {
    const refusal = await this.sources.refusal();
    if (refusal) return refusal;
    const { entries: typed, problemOf } = this.draft;
    if (typed.length === 0) return { reason: 'no-entries' };
    if (typed.length > LIST_LIMITS.entries) return { reason: 'too-many-entries' };
    if (typed.some(problemOf)) return { reason: 'faulty-entries' };
    if (!(await this.mendSpellings())) return null;
    const { entries, rows } = this.draft;
    const [unclued] = await cluesToWrite(entries);
    if (unclued !== undefined) {
      await this.focusOnRow(
        rows.findIndex(({ written }) => tidyText(written) === unclued),
        'clue',
      );
      return null;
    }
    const content = { name: tidyText(this.name), anyLetters: this.anyLetters, entries };
    const sharedIds = this.sources.all.flatMap(({ preview }) => preview.shared?.id ?? []);
    const destination = this.listId
      ? { id: this.listId, content }
      : await destinationOf(content, sharedIds);
    if (!destination) return null;
    if (destination.content.entries.length > LIST_LIMITS.entries)
      return { reason: 'too-many-entries' };
    const reply = await request('lists:save', destination);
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
