import { html, nothing } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import type { Memoria } from '../../../core/games/memoria';
import { button } from '../../components/buttons';
import { turnHeading } from '../../components/list-results';
import type { Typist } from '../../components/typing/typist';
import { announce } from '../../platform/announce';
import type { Ending } from '../../play/ending';
import { PlayScreen } from '../../play/play-screen';
import { stage } from '../../play/stage';
import { turnEnding } from '../../play/turn-ending';

@customElement('memoria-screen')
export class MemoriaScreen extends PlayScreen<Memoria> {
  /** Handed in: a shared page shows this screen too, and cannot import `startGame`. */
  @property({ attribute: false }) playAgain: () => unknown = () => undefined;

  protected override readonly inputLabel = 'Pulsa S si conoces la palabra, o N si no.';

  protected readonly typist: Typist = {
    type: (letter) => {
      if (letter === 's' || letter === 'n') this.answer(letter === 's' ? 'known' : 'unknown');
    },
    edit: () => undefined,
    submit: () => undefined,
    explain: (text) => announce(text),
    recap: () => announce(this.view.word ?? ''),
  };

  protected heading() {
    return this.view.list ? turnHeading(this.view.list) : 'Memoria';
  }

  protected renderGame() {
    if (!this.view.word) return nothing;
    return html`${stage(html`<h2>${this.view.word}</h2>`)}
      <div class="button-row">
        ${button('Sí', () => this.answer('known'))} ${button('No', () => this.answer('unknown'))}
      </div>`;
  }

  protected ending(): Ending {
    const { score, list } = this.view;
    return {
      title: 'Fin de la partida',
      summary: `Conocidas: ${score}`,
      won: score > 0,
      body: nothing,
      playAgain: this.playAgain,
      ...(list && turnEnding(list)),
    };
  }

  protected onViewChange(): number {
    if (this.view.word) announce(this.view.word);
    return 0;
  }

  private answer(type: Memoria['action']['type']): void {
    this.inTurn(() => this.act({ type }));
  }
}
