import { customElement } from 'lit/decorators.js';
import {
  clueHint,
  isClueHeldBack,
  judgeListGuess,
  lists,
  listSetup,
  shownClue,
} from '../../../../core/games/adivina/list-play';
import { rules } from '../../../../core/games/adivina/rules';
import { MoveSchema } from '../../../../core/games/adivina/schema';
import type { Adivina, AdivinaState } from '../../../../core/games/adivina/types';
import { playableEntries } from '../../../../core/lists/list-round';
import { boardsOf, lettersOf } from '../../../../core/tiles/puzzle';
import { announce } from '../../../platform/announce';
import { board, flipMs } from '../../../components/board/board';
import { stage } from '../../../play/stage';
import { tileKeyboard } from '../../../components/board/tile-keyboard';
import { TypedRow } from '../../../components/board/typed-row';
import { isAccepted, sharedList } from '../../../play/page-data';
import { TurnScreen, type PageGame } from '../../../play/turn-screen';
import { guessRefusalText, rowText } from '../../../text/tiles';
import { listClue } from './list-clue';
import { AS_TILES } from './list-text';

const LISTED = playableEntries(sharedList.entries).map(({ word }) => word);
const KNOWN = {
  accepts: isAccepted,
  spellings: () => [],
  dictionaryForms: () => [],
  verbWithPronoun: () => null,
  soundAlikes: () => [],
};

@customElement('adivina-turn')
export class AdivinaTurn extends TurnScreen<Adivina> {
  private firstFreshRow = Infinity;

  protected readonly inputLabel = 'Escribe una palabra y pulsa Intro.';

  protected readonly typist = new TypedRow(this, {
    length: () => lettersOf(this.state.setup),
    dropsTildes: () => true,
    take: (input) => this.take(input),
    submit: (word) => this.guess(word),
    say: (message) => (this.message = message),
    recap: () => announce([this.clue, ...this.rows.map(rowText)].join(' ')),
  });

  private get rows() {
    return boardsOf(this.state.setup, this.state.guesses).flat();
  }

  private get clue(): string {
    return shownClue(this.turn, this.state) ?? '';
  }

  protected parts() {
    const { rows, firstFreshRow, typist, clue } = this;
    const { setup } = this.state;
    const ask = () => this.take(() => this.play({ type: 'hint', ...clueHint(this.turn) }));
    const typed = this.isOver ? null : typist;
    return {
      above: listClue(clue, isClueHeldBack(this.turn, this.state) ? ask : null),
      stage: stage(
        board({
          label: 'Tablero',
          length: lettersOf(setup),
          tries: setup.tries,
          rows,
          typed,
          firstFreshRow,
          onLookUp: null,
        }),
      ),
      keyboard: tileKeyboard(typist, [rows], setup.alphabet),
    };
  }

  protected onChange({ guesses, hints }: AdivinaState): number {
    if (this.state.hints.length > hints.length) announce(`Pista: ${this.clue}`);
    const row = this.rows[guesses.length];
    if (!row) return 0;
    this.typist.clear();
    this.firstFreshRow = Math.min(this.firstFreshRow, guesses.length);
    announce(rowText(row));
    return flipMs(row.word.length);
  }

  private guess(typed: string): void {
    const verdict = judgeListGuess(this.state, typed, KNOWN, LISTED);
    if ('accepted' in verdict) {
      this.play({ type: 'guess', word: verdict.accepted });
      return;
    }
    this.message = { text: guessRefusalText(verdict.refusal) };
    this.typist.shake();
  }
}

export const adivina: PageGame<Adivina> = {
  name: AS_TILES.name,
  takesText: AS_TILES.takes,
  takes: lists.takes,
  setUp: listSetup,
  rules,
  moveSchema: MoveSchema,
  newScreen: () => new AdivinaTurn(),
};
