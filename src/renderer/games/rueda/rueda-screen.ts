import { html, nothing } from 'lit';
import { customElement } from 'lit/decorators.js';
import { Crown } from 'lucide';
import { isRight } from '../../../core/games/rueda/ring';
import type { SideView } from '../../../core/games/rueda/types';
import '../../components/copy-button';
import { settings } from '../../platform/settings';
import type { Ending } from '../../play/ending';
import { startGame } from '../../play/start-game';
import { wordList } from '../../play/word-list';
import { RingScreen } from './ring-screen';
import { letterNote, resultText, sharedText, titleText } from './text';

const FULL_RING = { shape: Crown, title: '¡Rueda completa!', text: 'Todas, de la A a la Z.' };

/** What is left to learn comes first: it would be lost among 25 definitions. */
const missedFirst = (letters: SideView['letters']) => [
  ...letters.filter(({ answer }) => !isRight(answer)),
  ...letters.filter(({ answer }) => isRight(answer)),
];

const wordsOf = ({ name, letters }: SideView) =>
  html`${name ? html`<h3 class="ring-owner"><bdi>${name}</bdi></h3>` : nothing}
  ${wordList(
    missedFirst(letters).map((letter) => ({
      word: letter.word ?? '',
      entry: letter.entry,
      isFound: isRight(letter.answer),
      note: letterNote(letter),
    })),
  )}`;

@customElement('rueda-screen')
export class RuedaScreen extends RingScreen {
  protected ending(): Ending {
    const { view } = this;
    const { sides, winner, level, limit } = view;
    const [one, other] = sides;
    const options = { game: 'rueda', level, limit } as const;
    // The next game is begun by whoever went second.
    const names = other && ([other.name ?? '', one?.name ?? ''] satisfies [string, string]);
    const share = html`<copy-button
      label="Compartir"
      .text=${sharedText(view, settings().colourBlind)}
    ></copy-button>`;
    return {
      title: titleText(view),
      summary: resultText(view),
      won: winner !== null,
      moments: sides.some(({ right, letters }) => right === letters.length) ? [FULL_RING] : [],
      body: sides.map(wordsOf),
      extras: other ? undefined : share,
      playAgain: () =>
        startGame(names ? { ...options, mode: 'duo', names } : { ...options, mode: 'solo' }),
    };
  }
}
