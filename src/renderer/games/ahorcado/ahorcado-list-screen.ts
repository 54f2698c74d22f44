import { customElement } from 'lit/decorators.js';
import { turnHeading } from '../../components/list-results';
import { turnEnding } from '../../play/turn-ending';
import { LettersScreen } from './letters-screen';
import { verdict } from './text';

/** An entry of a list, in the app or on a shared page. */
@customElement('ahorcado-list-screen')
export class AhorcadoListScreen extends LettersScreen {
  protected heading() {
    return this.view.list && turnHeading(this.view.list);
  }

  protected ending() {
    const { ending, list } = this.view;
    return ending && list && { ...verdict(this.session), ...turnEnding(list) };
  }
}
