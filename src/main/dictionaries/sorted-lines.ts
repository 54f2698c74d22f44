/** Lines that the build has sorted by a key. They stay as bytes, and one is found by halves. */
export class SortedLines {
  /** `bytes` begin and end with a line end. */
  constructor(
    private readonly bytes: Buffer,
    private readonly keyOf: (line: string) => string,
  ) {}

  lineOf(key: string): string | null {
    // Both stand on line ends.
    let [low, high] = [0, this.bytes.length - 1];
    while (low < high) {
      const start = this.bytes.lastIndexOf('\n', (low + high) >> 1) + 1;
      const end = this.bytes.indexOf('\n', start);
      const line = this.bytes.toString('utf8', start, end);
      const seen = this.keyOf(line);
      if (seen === key) return line;
      if (seen < key) low = end;
      else high = start - 1;
    }
    return null;
  }
}
