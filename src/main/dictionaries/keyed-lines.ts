/**
 * A text whose lines are found by a key. It keeps the text and four bytes a line, where a Map
 * would keep several objects a line.
 */
export class KeyedLines {
  /** Where each line starts, in the order of the keys. Lines with one key stay in the text's order. */
  private readonly starts: Uint32Array;

  constructor(
    private readonly text: string,
    private readonly keyOf: (line: string) => string,
  ) {
    const starts = [0];
    for (let at = text.indexOf('\n'); at >= 0; at = text.indexOf('\n', at + 1)) starts.push(at + 1);
    // The files are all but sorted, so this is about one comparison a line.
    starts.sort((one, other) => {
      const [first, second] = [this.keyAt(one), this.keyAt(other)];
      return first < second ? -1 : Number(first > second);
    });
    this.starts = Uint32Array.from(starts);
  }

  /** In the text's order. */
  keys(): string[] {
    return this.text.split('\n').map(this.keyOf);
  }

  linesOf(key: string): string[] {
    let [low, high] = [0, this.starts.length];
    while (low < high) {
      const middle = (low + high) >> 1;
      if (this.keyAt(this.starts[middle] ?? 0) < key) low = middle + 1;
      else high = middle;
    }
    const lines = [];
    for (; low < this.starts.length; low++) {
      const line = this.lineAt(this.starts[low] ?? 0);
      if (this.keyOf(line) !== key) break;
      lines.push(line);
    }
    return lines;
  }

  private keyAt(start: number): string {
    return this.keyOf(this.lineAt(start));
  }

  private lineAt(start: number): string {
    const end = this.text.indexOf('\n', start);
    return this.text.slice(start, end < 0 ? undefined : end);
  }
}
