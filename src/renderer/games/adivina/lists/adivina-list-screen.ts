import { html, nothing } from 'lit';
import { customElement } from 'lit/decorators.js';
import { Lightbulb } from 'lucide';
import { button } from '../../../components/buttons';
import { turnHeading } from '../../../components/list-results';
import { turnEnding } from '../../../play/turn-ending';
import { PuzzleScreen } from '../puzzle-screen';
import { verdict } from '../verdict';

/** A word of a list, in the app or on a shared page. */
@customElement('adivina-list-screen')
export class AdivinaListScreen extends PuzzleScreen {
  protected heading() {
    return this.view.list && turnHeading(this.view.list);
  }

  /** The list's clue, or the way to ask for it while it is held back. */
  protected override notes() {
    const ask = () => this.inTurn(() => this.act({ type: 'hint' }));
    const clue = this.view.nextHint
      ? button('Ver la pista', ask, { look: 'link', shape: Lightbulb })
      : this.view.list?.shownClue;
    return clue ? html`<p class="hints list-clue">${clue}</p>` : nothing;
  }

  /** Only the app defines this element: a shared page explains the colours in its welcome. */
  protected legend() {
    return html`<colour-legend></colour-legend>`;
  }

  protected ending() {
    const { ending, list } = this.view;
    return ending && list && { ...verdict(this.session, ending), ...turnEnding(list) };
  }
}
