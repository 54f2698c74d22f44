import { html, nothing } from 'lit';
import type { Ahorcado, AhorcadoView } from '../../../core/games/ahorcado/types';
import { alertLine } from '../../components/forms/fields';
import type { Typist } from '../../components/typing/typist';
import { announce } from '../../platform/announce';
import { PlayScreen } from '../../play/play-screen';
import {
  announceChange,
  clueLine,
  lengthText,
  lettersKeyboard,
  scaffold,
  situationText,
} from './play-view';
import { slotsRow } from './slots';

/** The drawing, the slots and the keyboard, which every mode has. */
export abstract class LettersScreen extends PlayScreen<Ahorcado> {
  protected override readonly inputLabel =
    'Escribe una letra. Escribe un signo de interrogación para oír lo que ya sabes.';

  protected readonly typist: Typist = {
    type: (letter) =>
      this.inTurn(() =>
        letter.length > 1
          ? this.warn('Escribe las letras de una en una.')
          : this.act({ type: 'letter', letter }),
      ),
    explain: (text) => this.inTurn(() => this.warn(text)),
    edit: () => undefined,
    submit: () => undefined,
    recap: () => this.inTurn(() => announce(situationText(this.view))),
    situation: () => `${lengthText(this.view)}. ${situationText(this.view)}`,
  };

  protected renderGame() {
    const { view, typist } = this;
    const buyClue = () => this.inOrder(() => this.act({ type: 'showClue' }));
    return html`${scaffold(view)} ${slotsRow(view)}
    ${this.isEndingShown ? nothing : [clueLine(view, buyClue), alertLine(this.message), lettersKeyboard(view, typist)]}`;
  }

  protected onViewChange(before: AhorcadoView): number {
    return announceChange(before, this.view);
  }
}
