/** A row being typed. A gap is an empty string, and the cursor may stand just past the last tile. */
export interface Row {
  letters: readonly string[];
  cursor: number;
}

export type Edit = 'erase' | 'delete' | 'clear' | 'gap' | 'left' | 'right' | 'start' | 'end';

export const emptyRow = (length: number): Row => ({
  letters: Array<string>(length).fill(''),
  cursor: 0,
});

const withLetter = ({ letters }: Row, at: number, letter: string) =>
  letters.map((held, position) => (position === at ? letter : held));

/** Where the next letter goes: past the end, that is the first gap. Null when there is no room. */
export function nextPlace({ letters, cursor }: Row): number | null {
  const place = cursor < letters.length ? cursor : letters.indexOf('');
  return place < 0 ? null : place;
}

/** Filling a gap leads to the next gap; replacing a letter, to the next tile. */
function typeLetter(row: Row, letter: string): Row | null {
  const place = nextPlace(row);
  if (place === null) return null;
  const letters = withLetter(row, place, letter);
  const next = row.letters[place] ? place + 1 : letters.indexOf('', place);
  return { letters, cursor: next < 0 ? letters.length : next };
}

/** A whole word replaces the row. Null when the letters do not all fit. */
export function typeLetters(row: Row, text: string): Row | null {
  const start = text.length === row.letters.length ? emptyRow(text.length) : row;
  if (text.length > row.letters.length) return null;
  return [...text].reduce<Row | null>((typed, letter) => typed && typeLetter(typed, letter), start);
}

export function editRow(row: Row, edit: Edit): Row {
  const { letters, cursor } = row;
  const [before, after] = [Math.max(0, cursor - 1), Math.min(letters.length, cursor + 1)];
  switch (edit) {
    case 'erase': {
      const place = letters[cursor] ? cursor : before;
      return { letters: withLetter(row, place, ''), cursor: place };
    }
    case 'delete':
      return { letters: withLetter(row, cursor, ''), cursor };
    case 'clear':
      return emptyRow(letters.length);
    case 'gap':
    case 'right':
      return { letters, cursor: after };
    case 'left':
      return { letters, cursor: before };
    case 'start':
      return { letters, cursor: 0 };
    case 'end':
      return { letters, cursor: letters.length };
  }
}
