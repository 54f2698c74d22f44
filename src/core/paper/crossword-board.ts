/** In squares. At this width a square is still 7 mm. */
export const CROSSWORD_LIMITS = { width: 25, height: 20 };

/** The first word goes in the middle, so the board has room for a whole grid on every side of it. */
const SIDE = 2 * CROSSWORD_LIMITS.width + 3;
const [ACROSS, DOWN] = [1, SIDE];

/** Where a word could start. A square is an index, and `step` leads to the next. */
export interface Spot {
  square: number;
  step: number;
}

interface Bounds {
  left: number;
  right: number;
  top: number;
  bottom: number;
}

export const MIDDLE: Spot = { square: (SIDE * SIDE - 1) / 2, step: ACROSS };

export const positionOf = ({ square, step }: Spot) => ({
  row: Math.floor(square / SIDE),
  column: square % SIDE,
  isAcross: step === ACROSS,
});

export const sizeOf = ({ left, right, top, bottom }: Bounds) => ({
  width: right - left + 1,
  height: bottom - top + 1,
});

/** A crossword being built. It knows where a word may go, and not where it is best. */
export class CrosswordBoard {
  bounds: Bounds = { left: SIDE, right: 0, top: SIDE, bottom: 0 };
  private readonly letters = new Uint16Array(SIDE * SIDE);
  /** The sum of the steps of the words through each square. */
  private readonly steps = new Uint8Array(SIDE * SIDE);
  private readonly squaresOf = new Map<string, number[]>();

  /** Every spot in which the word would cross another and make no false word. */
  spotsFor(word: string): (Spot & { crossings: number; bounds: Bounds })[] {
    const spots = [];
    for (let at = 0; at < word.length; at++) {
      for (const crossed of this.squaresOf.get(word.charAt(at)) ?? []) {
        const step = ACROSS + DOWN - (this.steps[crossed] ?? 0);
        if (step === 0) continue;
        const { row, column } = positionOf({ square: crossed, step });
        if (at >= (step === ACROSS ? column : row)) continue;
        const spot = { square: crossed - at * step, step };
        const crossings = this.crossingsAt(word, spot);
        if (crossings === 0) continue;
        const bounds = this.boundsWith(word, spot);
        const { width, height } = sizeOf(bounds);
        const fits = width <= CROSSWORD_LIMITS.width && height <= CROSSWORD_LIMITS.height;
        if (fits) spots.push({ square: spot.square, step, crossings, bounds });
      }
    }
    return spots;
  }

  write(word: string, spot: Spot): void {
    this.bounds = this.boundsWith(word, spot);
    for (let at = 0; at < word.length; at++) {
      const [square, letter] = [spot.square + at * spot.step, word.charAt(at)];
      const squares = this.squaresOf.get(letter) ?? [];
      if (!this.letters[square]) squares.push(square);
      this.squaresOf.set(letter, squares);
      this.letters[square] = word.charCodeAt(at);
      this.steps[square] = (this.steps[square] ?? 0) + spot.step;
    }
  }

  /** None if the word would clash with a letter, run along another word, or touch one. */
  private crossingsAt(word: string, { square: first, step }: Spot): number {
    const { letters, steps } = this;
    const aside = ACROSS + DOWN - step;
    if (letters[first - step] || letters[first + word.length * step]) return 0;
    let crossings = 0;
    for (let at = 0, square = first; at < word.length; at++, square += step) {
      if (letters[square] === word.charCodeAt(at) && steps[square] === aside) crossings++;
      else if (letters[square] || letters[square - aside] || letters[square + aside]) return 0;
    }
    return crossings;
  }

  private boundsWith(word: string, spot: Spot): Bounds {
    const { row, column, isAcross } = positionOf(spot);
    const { left, right, top, bottom } = this.bounds;
    return {
      left: Math.min(left, column),
      right: Math.max(right, column + (isAcross ? word.length - 1 : 0)),
      top: Math.min(top, row),
      bottom: Math.max(bottom, row + (isAcross ? 0 : word.length - 1)),
    };
  }
}
