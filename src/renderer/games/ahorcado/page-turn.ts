import { customElement } from 'lit/decorators.js';
import { lists, listSetup } from '../../../core/games/ahorcado/list-play';
import { decide, rules, view } from '../../../core/games/ahorcado/rules';
import { MoveSchema } from '../../../core/games/ahorcado/schema';
import type { Ahorcado, AhorcadoState } from '../../../core/games/ahorcado/types';
import { TurnScreen, type PageGame } from '../../play/turn-screen';
import './ahorcado.css';
import {
  announceChange,
  clueLine,
  INPUT_LABEL,
  lettersKeyboard,
  letterTypist,
  scaffold,
} from './play-view';
import { slotsRow } from './slots';
import { refusalText } from './text';

const viewOf = (state: AhorcadoState) => view(state, { meaning: () => null });

@customElement('ahorcado-turn')
export class AhorcadoTurn extends TurnScreen<Ahorcado> {
  protected readonly inputLabel = INPUT_LABEL;

  protected readonly typist = letterTypist({
    view: () => viewOf(this.state),
    take: (input) => this.take(input),
    play: (letter) => this.act({ type: 'letter', letter }),
    warn: (text) => (this.message = { text }),
  });

  protected parts() {
    const shown = viewOf(this.state);
    return {
      stage: [scaffold(shown), slotsRow(shown)],
      below: clueLine(shown, () => this.take(() => this.act({ type: 'showClue' }))),
      keyboard: lettersKeyboard(shown, this.typist),
    };
  }

  protected onChange(before: AhorcadoState): number {
    return announceChange(viewOf(before), viewOf(this.state));
  }

  private act(action: Ahorcado['action']): void {
    const verdict = decide(this.state, action);
    if ('accepted' in verdict) this.play(verdict.accepted);
    else if (verdict.refusal.reason !== 'not-now')
      this.message = { text: refusalText(verdict.refusal) };
  }
}

export const ahorcado: PageGame<Ahorcado> = {
  name: 'Ahorcado',
  takes: lists.takes,
  setUp: listSetup,
  rules,
  moveSchema: MoveSchema,
  newScreen: () => new AhorcadoTurn(),
};
