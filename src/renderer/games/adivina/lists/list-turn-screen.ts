import { html } from 'lit';
import { customElement } from 'lit/decorators.js';
import { turnHeading } from '../../../components/list-results';
import { turnEnding } from '../../../screens/lists/turn-ending';
import { AdivinaScreen } from '../adivina-screen';
import { listClue } from './list-clue';

/** The main game's screen, for an entry of a word list. */
@customElement('list-turn-screen')
export class ListTurnScreen extends AdivinaScreen {
  protected override heading() {
    return this.view.list ? turnHeading(this.view.list) : super.heading();
  }

  protected override tools() {
    return html``;
  }

  protected override notes() {
    const ask = () => this.inTurn(() => this.act({ type: 'hint' }));
    return listClue(this.view.list?.shownClue ?? null, this.view.nextHint && ask);
  }

  protected override ending() {
    const [ending, { list }] = [super.ending(), this.view];
    return ending && list && { ...ending, extras: null, ...turnEnding(list) };
  }
}
