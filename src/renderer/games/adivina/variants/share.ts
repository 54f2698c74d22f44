import { dailyNumber } from '../../../../core/play/daily';
import { isSolved, type ScoredRow } from '../../../../core/tiles/scoring';
import { squaresOf } from '../share';
import { kindText, nameOf, type VariantView } from './text';

const NO_ROW = '⬛';

/** Boards go two across, as on screen. */
function grid(boards: ScoredRow[][], length: number, colourBlind: boolean): string[] {
  const pairs = [boards.slice(0, 2), boards.slice(2)].filter((pair) => pair.length > 0);
  const draw = (row?: ScoredRow) => (row ? squaresOf(row, colourBlind) : NO_ROW.repeat(length));
  return pairs.map((pair) =>
    Array.from({ length: Math.max(...pair.map((rows) => rows.length)) }, (_, index) =>
      pair.map((rows) => draw(rows[index])).join(' '),
    ).join('\n'),
  );
}

export function variantResultText(view: VariantView, colourBlind: boolean): string {
  const { boards, tries, day, hard, length } = view;
  const number = day && dailyNumber(day);
  const scores = boards.map((rows) => `${rows.some(isSolved) ? rows.length : 'X'}/${tries}`);
  return [
    `Adivina la Palabra · ${nameOf(view)} · ${kindText(view, 'long')}${number ? ` · n.º ${number}` : ''}`,
    [...scores, ...(hard ? ['modo difícil'] : [])].join(' · '),
    grid(boards, length, colourBlind).join('\n\n'),
  ].join('\n');
}
