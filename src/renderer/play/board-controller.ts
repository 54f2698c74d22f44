import type { LitElement, ReactiveController } from 'lit';
import type { GameTypes } from '../../core/play/record';
import { board, flipMs, type Board } from '../components/board/board';
import { TypedRow, type RowOwner } from '../components/board/typed-row';
import { announce } from '../platform/announce';
import { playSound } from '../platform/sound';
import type { PlayScreen } from './play-screen';

export const BOARD_INPUT_LABEL =
  'Escribe una palabra y pulsa Intro. Escribe un signo de interrogación para oír lo que ya sabes.';

type GuessingScreen = PlayScreen<GameTypes & { action: { type: 'guess'; word: string } }>;

/** Takes a screen's rows from the keys to the board: typed, sent, and then shaken or flipped. */
export class BoardController implements ReactiveController {
  readonly typist: TypedRow;
  private firstFreshRow = Infinity;

  constructor(
    private readonly screen: Pick<GuessingScreen, 'session' | 'message' | 'inTurn' | 'act'> &
      LitElement,
    private readonly terms: Pick<RowOwner, 'length' | 'dropsTildes' | 'recap'>,
  ) {
    screen.addController(this);
    this.typist = new TypedRow(screen, {
      ...terms,
      take: (input) => screen.inTurn(input),
      submit: async (word) => {
        if (!(await screen.act({ type: 'guess', word }))) this.typist.shake();
      },
      say: (message) => (screen.message = message),
    });
  }

  /** The board is drawn anew after a pause, and its rows must not flip again. */
  hostUpdate(): void {
    if (this.screen.session.paused) this.firstFreshRow = Infinity;
  }

  /** Nor must they when the player comes back from another screen. */
  hostDisconnected(): void {
    this.firstFreshRow = Infinity;
    this.screen.requestUpdate();
  }

  /** The typed row was scored as the row at `index`. Returns how long it takes to turn. */
  flip(index: number, spoken: string): number {
    this.typist.clear();
    this.firstFreshRow = Math.min(this.firstFreshRow, index);
    announce(spoken);
    playSound('scored');
    return flipMs(this.terms.length());
  }

  /** Another puzzle takes the board. */
  reset(): void {
    this.typist.clear();
    this.firstFreshRow = Infinity;
  }

  /** Every board that `isOpen` shows the row being typed. */
  render({
    isOpen,
    ...shown
  }: Pick<Board, 'label' | 'tries' | 'rows' | 'onLookUp'> & { isOpen: boolean }) {
    const { firstFreshRow, typist, terms } = this;
    return board({
      ...shown,
      length: terms.length(),
      typed: isOpen ? typist : null,
      firstFreshRow,
    });
  }
}
