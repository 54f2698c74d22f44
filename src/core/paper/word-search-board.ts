/** A straight run of squares: where it starts, and the step from each square to the next. */
export interface Line {
  row: number;
  column: number;
  down: number;
  right: number;
}

export type Direction = Pick<Line, 'down' | 'right'>;

export const EVERY_DIRECTION: readonly Direction[] = [-1, 0, 1]
  .flatMap((down) => [-1, 0, 1].map((right) => ({ down, right })))
  .filter(({ down, right }) => down !== 0 || right !== 0);

/** The line that starts `steps` further on. */
export const along = ({ row, column, down, right }: Line, steps: number): Line => ({
  row: row + down * steps,
  column: column + right * steps,
  down,
  right,
});

/** A word search being built. Nothing is written on it that would spell a watched word by chance. */
export class WordSearchBoard {
  private readonly letters: string[];
  /** The squares of each word. */
  private readonly hidden: Set<number>[] = [];

  constructor(
    readonly side: number,
    private readonly isWatched: (letters: string) => boolean,
  ) {
    this.letters = Array.from({ length: side * side }, () => '');
  }

  get rows(): string[] {
    const { side, letters } = this;
    return Array.from({ length: side }, (_, row) =>
      letters.slice(row * side, (row + 1) * side).join(''),
    );
  }

  /** Empty for a free square, and undefined off the board. */
  letterAt(row: number, column: number): string | undefined {
    return column < 0 || column >= this.side ? undefined : this.letters[row * this.side + column];
  }

  /** Each line on which the word fits, with how many of its letters are there already. */
  linesFor(word: string, { down, right }: Direction): { line: Line; shared: number }[] {
    const lines = [];
    for (let square = 0; square < this.letters.length; square++) {
      const [row, column] = [Math.floor(square / this.side), square % this.side];
      let [at, shared] = [0, 0];
      for (; at < word.length; at++) {
        const letter = this.letterAt(row + down * at, column + right * at);
        if (letter === word[at]) shared++;
        else if (letter !== '') break;
      }
      if (at === word.length) lines.push({ line: { row, column, down, right }, shared });
    }
    return lines;
  }

  /** False, with nothing written, if the word would spell a watched one with its neighbours. */
  hide(word: string, line: Line): boolean {
    const squares = this.squaresOf(line, word.length);
    const free = squares.filter((square) => !this.letters[square]);
    squares.forEach((square, at) => (this.letters[square] = word.charAt(at)));
    this.hidden.push(new Set(squares));
    if (!free.some((square) => this.hasStrayAt(square))) return true;
    this.hidden.pop();
    for (const square of free) this.letters[square] = '';
    return false;
  }

  /** Gives each free square the first of its `choices` that spells nothing. False if one has none. */
  fill(choices: () => Iterable<string>): boolean {
    return this.letters.every((taken, square) => {
      if (taken) return true;
      for (const letter of choices()) {
        this.letters[square] = letter;
        if (!this.hasStrayAt(square)) return true;
      }
      return false;
    });
  }

  private squaresOf({ row, column, down, right }: Line, length: number): number[] {
    return Array.from({ length }, (_, at) => (row + down * at) * this.side + column + right * at);
  }

  /** Whether a watched word runs through the square. One inside a hidden word cannot be helped. */
  private hasStrayAt(square: number): boolean {
    const [row, column] = [Math.floor(square / this.side), square % this.side];
    return EVERY_DIRECTION.some(({ down, right }) => {
      const letterAt = (steps: number) => this.letterAt(row + down * steps, column + right * steps);
      for (let start = 0, head = ''; letterAt(start); start--) {
        head = (letterAt(start) ?? '') + head;
        for (let end = 1, text = head; ; end++) {
          if (this.isWatched(text)) {
            const squares = this.squaresOf(along({ row, column, down, right }, start), text.length);
            if (!this.hidden.some((word) => squares.every((each) => word.has(each)))) return true;
          }
          const next = letterAt(end);
          if (!next) break;
          text += next;
        }
      }
      return false;
    });
  }
}
