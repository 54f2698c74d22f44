import { html, nothing } from 'lit';
import { customElement } from 'lit/decorators.js';
import { Lightbulb } from 'lucide';
import { swapRoles } from '../../../core/games/ahorcado/duo';
import type { Ahorcado, AhorcadoView } from '../../../core/games/ahorcado/types';
import { TOPICS } from '../../../core/words/entry';
import { announce } from '../../app/announce';
import { button } from '../../components/buttons';
import { revealedWord, type Ending } from '../../play/ending';
import { alertLine } from '../../components/fields';
import { keyboard } from '../../components/keyboard';
import type { Typist } from '../../components/typist';
import { stage } from '../../components/stage';
import { goToGame } from '../../app/navigation';
import { prefersStillness } from '../../app/settings';
import { playSound } from '../../app/sound';
import { startGame } from '../../play/start-game';
import { counted, triesLeftText, upper, capitalized } from '../../text/format';
import { choiceMarks } from '../../text/word-choice';
import { PlayScreen } from '../../play/play-screen';
import { gallows } from './gallows';
import { slotsRow, slotsText } from './slots';
import { duoRoute } from './routes';
import { duoScoreText } from './text';

const LAST_STROKE_MS = 600;

@customElement('ahorcado-screen')
export class AhorcadoScreen extends PlayScreen<Ahorcado> {
  protected readonly inputLabel =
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
    recap: () => this.inOrder(() => announce(this.progressText())),
  };

  protected heading() {
    const { duo, solo } = this.view;
    const topic = capitalized(choiceMarks(solo).join(' · ')) || 'Todos los temas';
    return html`Ahorcado <small>${duo ? duoScoreText(duo) : topic}</small>`;
  }

  protected renderGame() {
    const { view, typist } = this;
    const marks = new Map(
      view.tried.map(({ letter, hit }) => [letter, hit ? 'correct' : 'absent'] as const),
    );
    const misses = view.tried.filter(({ hit }) => !hit).map(({ letter }) => upper(letter));
    return html`
      ${stage(
        html`<div class="scaffold">
          ${gallows(view.misses, view.misses + view.triesLeft)}
          <div class="tally">
            ${view.duo && !view.ending ? html`<p class="muted">Turno de <b>${view.duo.guesser.name}</b></p>` : nothing}
            <p class="tries">
              ${view.ending ? counted(view.misses, 'fallo') : triesLeftText(view.triesLeft)}
            </p>
            <p class="misses"><span class="visually-hidden">Fallos:</span> ${misses.join(' ')}</p>
          </div>
        </div>`,
      )}
      ${slotsRow(view)}
      ${
        this.isEndingShown
          ? nothing
          : [
              this.clue(),
              alertLine(this.message),
              keyboard({
                typist,
                marks,
                describe: (mark) => (mark === 'correct' ? 'está' : 'no está'),
                editing: false,
              }),
            ]
      }
    `;
  }

  protected ending(): Ending | null {
    const { ending, duo, solo, misses } = this.view;
    if (!ending) return null;
    const won = ending.outcome === 'won';
    const loss = ending.outcome === 'gave-up' ? 'Te has rendido' : 'Te has quedado sin intentos';
    const summary = won ? `Con ${counted(misses, 'fallo')}` : loss;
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
    };
  }

  protected onViewChange(before: AhorcadoView): number {
    const { tried, clue } = this.view;
    if (clue && !before.clue) announce(`Pista: ${clue}`);
    const last = tried[before.tried.length];
    if (!last) return 0;
    announce(`La ${upper(last.letter)} ${last.hit ? 'está' : 'no está'}. ${this.progressText()}`);
    playSound(last.hit ? 'scored' : 'refused');
    return prefersStillness() ? 0 : LAST_STROKE_MS;
  }

  private progressText(): string {
    return `${slotsText(this.view.slots)}. ${triesLeftText(this.view.triesLeft)}.`;
  }

  private clue() {
    const buy = () => this.inOrder(() => this.act({ type: 'showClue' }));
    return html`<p class="clue definition">
      ${
        this.view.clueForSale
          ? button('Ver la pista (cuesta un intento)', buy, { look: 'link', shape: Lightbulb })
          : this.view.clue
      }
    </p>`;
  }
}
