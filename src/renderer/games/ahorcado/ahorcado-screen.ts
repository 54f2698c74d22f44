import { html, nothing } from 'lit';
import { customElement } from 'lit/decorators.js';
import { swapRoles } from '../../../core/games/ahorcado/duo';
import type { Ahorcado, AhorcadoView } from '../../../core/games/ahorcado/types';
import { TOPICS } from '../../../core/words/entry';
import { goToGame } from '../../platform/navigation';
import { alertLine } from '../../components/forms/fields';
import { turnHeading } from '../../components/list-results';
import { revealedWord, type Ending } from '../../play/ending';
import { PlayScreen } from '../../play/play-screen';
import { startGame } from '../../play/start-game';
import { turnEnding } from '../../screens/lists/turn-ending';
import { capitalized, counted } from '../../text/format';
import { choiceMarks } from '../../text/word-choice';
import {
  announceChange,
  clueLine,
  INPUT_LABEL,
  lettersKeyboard,
  letterTypist,
  scaffold,
} from './play-view';
import { duoRoute } from './routes';
import { slotsRow } from './slots';
import { duoScoreText } from './text';

@customElement('ahorcado-screen')
export class AhorcadoScreen extends PlayScreen<Ahorcado> {
  protected readonly inputLabel = INPUT_LABEL;

  protected readonly typist = letterTypist({
    view: () => this.view,
    take: (input) => this.inTurn(input),
    play: (letter) => this.act({ type: 'letter', letter }),
    warn: (text) => this.warn(text),
  });

  protected heading() {
    const { duo, solo, list } = this.view;
    if (list) return turnHeading(list);
    const topic = capitalized(choiceMarks(solo).join(' · ')) || 'Todos los temas';
    return html`Ahorcado <small>${duo ? duoScoreText(duo) : topic}</small>`;
  }

  protected renderGame() {
    const { view, typist } = this;
    const buyClue = () => this.inOrder(() => this.act({ type: 'showClue' }));
    return html`${scaffold(view)} ${slotsRow(view)}
    ${this.isEndingShown ? nothing : [clueLine(view, buyClue), alertLine(this.message), lettersKeyboard(view, typist)]}`;
  }

  protected ending(): Ending | null {
    const { ending, duo, solo, list, misses } = this.view;
    if (!ending) return null;
    const won = ending.outcome === 'won';
    const win = misses === 0 ? 'Sin ningún fallo' : `Con ${counted(misses, 'fallo')}`;
    const loss = ending.outcome === 'gave-up' ? 'Te has rendido' : 'Te has quedado sin intentos';
    const summary = won ? win : loss;
    const topic = TOPICS.find((known) => known === solo?.topic) ?? null;
    return {
      won,
      title: won ? '¡Has ganado!' : 'Has perdido',
      summary: duo ? `Punto para ${(won ? duo.guesser : duo.setter).name}` : summary,
      body: revealedWord(ending.word, ending.entry),
      playAgain: () =>
        duo
          ? goToGame(duoRoute(swapRoles(duo)))
          : startGame({
              game: 'ahorcado',
              mode: 'solo',
              topic,
              clueHidden: solo?.clueHidden ?? false,
            }),
      ...(list && turnEnding(list)),
    };
  }

  protected onViewChange(before: AhorcadoView): number {
    return announceChange(before, this.view);
  }
}
