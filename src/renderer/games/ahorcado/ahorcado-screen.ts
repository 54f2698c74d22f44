import { html } from 'lit';
import { customElement } from 'lit/decorators.js';
import { Target } from 'lucide';
import { swapRoles } from '../../../core/games/ahorcado/duo';
import { TOPICS } from '../../../core/words/entry';
import { goToGame } from '../../platform/navigation';
import { revealedWord, type Ending } from '../../play/ending';
import { startGame } from '../../play/start-game';
import { capitalized } from '../../text/format';
import { choiceMarks } from '../../text/word-choice';
import { LettersScreen } from './letters-screen';
import { duoRoute } from './routes';
import { duoScoreText, verdict } from './text';

const FLAWLESS = { shape: Target, title: '¡Pleno!', text: 'Todas tus letras estaban.' };

@customElement('ahorcado-screen')
export class AhorcadoScreen extends LettersScreen {
  protected heading() {
    const { duo, solo } = this.view;
    const topic = capitalized(choiceMarks(solo).join(' · ')) || 'Todos los temas';
    return html`Ahorcado <small>${duo ? duoScoreText(duo) : topic}</small>`;
  }

  protected ending(): Ending | null {
    const { ending, duo, solo, misses } = this.view;
    if (!ending) return null;
    const topic = TOPICS.find((known) => known === solo?.topic) ?? null;
    return {
      ...verdict(this.session),
      moments: ending.outcome === 'won' && misses === 0 ? [FLAWLESS] : [],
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
    };
  }
}
