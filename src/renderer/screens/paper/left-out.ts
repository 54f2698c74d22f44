import { html, nothing } from 'lit';
import { Pencil } from 'lucide';
import type { Omission, Sheet } from '../../../core/paper/sheet';
import { button } from '../../components/buttons';
import { leftOutCount, leftOutHeading, OMISSION_NAMES } from '../../text/paper';

const MENDED_BY_A_CLUE: Omission[] = ['no-clue', 'relative', 'circular', 'clue-long'];

/** Names the entries that the sheet does not have, and says why. */
export function leftOutPanel(sheet: Sheet, edit: () => unknown) {
  const count = leftOutCount(sheet);
  if (count === 0) return nothing;
  const isOfClues = sheet.leftOut.some(({ reason }) => MENDED_BY_A_CLUE.includes(reason));
  return html`<section class="panel stack print-left-out">
    <h2>${leftOutHeading(count)}</h2>
    ${sheet.leftOut.map(({ reason, entries }) => html`<p><span class="muted">${OMISSION_NAMES[reason]}:</span> ${entries.join('; ')}.</p>`)}
    ${isOfClues ? button('Editar la lista', edit, { shape: Pencil }) : nothing}
  </section>`;
}
