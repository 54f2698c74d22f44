import { html, nothing } from 'lit';
import { customElement } from 'lit/decorators.js';
import { CircleCheck, ListOrdered, Plus } from 'lucide';
import type { ListCard } from '../../../core/lists/overview';
import { goTo } from '../../platform/navigation';
import { query } from '../../platform/query';
import { button, card } from '../../components/buttons';
import { Screen, topBar } from '../../components/screen';
import { smallRow } from '../../components/board/tiles';
import { acceptDrops } from './file-drop';
import './lists.css';
import { editorRoute, listRoute, LISTS_NAME } from './routes';
import { standingText } from './text';

const listCard = (list: ListCard) =>
  card({
    name: list.name,
    detail: standingText(list),
    shape: list.round && list.round.played === list.round.total ? CircleCheck : ListOrdered,
    onClick: () => goTo(listRoute(list.id)),
  });

const WELCOME = html`<div class="lists-welcome stack">
  ${smallRow({ word: 'lista', marks: ['correct', 'present', 'absent', 'correct', 'correct'] })}
  <h2>Tus palabras, en clase y en casa</h2>
  <p class="muted">
    Pega el vocabulario de la semana o suelta aquí un archivo. Podrás jugarlo en el proyector y
    repartirlo como una página que se abre en el navegador, sin instalar nada.
  </p>
</div>`;

@customElement('lists-screen')
export class ListsScreen extends Screen {
  private readonly lists = query(this, 'lists:all', () => null);

  override connectedCallback(): void {
    super.connectedCallback();
    acceptDrops(this, this.connection, (file) => goTo(editorRoute(null, file)));
  }

  override render() {
    const lists = this.lists.value;
    return html`${topBar(LISTS_NAME)} ${lists?.length === 0 ? WELCOME : nothing}
      ${lists ? button('Nueva lista', () => goTo(editorRoute(null)), { look: 'primary', shape: Plus }) : nothing}
      <div class="list-cards">${lists?.map(listCard)}</div>`;
  }
}
