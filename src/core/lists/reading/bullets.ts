import { columnName } from './column-names';

// The marks that set a list's items apart: bullets, numbers and letters.

const SIGN = String.raw`[•·‣⁃−\u25a0-\u25ff☐☑✅✓✔❖➔-➿→👉🔹🔸*+>–—\uf000-\uf0ff-]\ufe0f?|[§Øü](?=\t)|(?:- )?\[[ xX]?\]`;
const NUMBER = String.raw`\d{1,3}(?:\.\d{1,3})+[.)]?|\d{1,5}(?:\.-|\.?[ºª]\.?|[.)]\.?| ?[-–—](?= )|(?= ))|#\d{1,5}|\(\d{1,5}\)`;
const LETTER = String.raw`[a-z]\)|(?:[a-zA-Z]|[ivx]{2,5}|[IVX]{2,5})[.)](?=\s)`;
/** A worksheet may have a blank to fill in after it. */
const BULLET = new RegExp(
  String.raw`^(?:${SIGN}|${NUMBER}|${LETTER})\s{0,8}(?:_{3,40}\s{0,8})?(?=[\p{L}¿¡("“«{])`,
  'u',
);

export const withoutBullet = (text: string): string => text.replace(BULLET, '');

/** Word marks its second level with a letter o, which one row alone may have as a word. */
export function withPlainBullets(text: string): string {
  const marked = text.match(/^[o•·\uf0b7]\t/gm) ?? [];
  return marked.length > 1 ? text.replace(/^o\t/gm, '•\t') : text;
}

/** A line, or one of the items that share it. */
export interface Piece {
  text: string;
  /** That of its line, from 0. */
  index: number;
}

/** A bare number in a cell of its own is a table's, and counts nothing. */
const COUNTER = /(?<!\S)(?:\(?(\d{1,5})(\.-|[.)º-]|(?= \S))|([a-zA-Z])\))(?=\s{0,8}[\p{L}¿¡])/gu;

const LABEL = /^([^:]{1,40}:)\s+1[.)]/;

/** A numbered line, cut wherever it has a number in the style of its first. */
function itemsIn({ text, index }: Piece) {
  const counters = [...text.matchAll(COUNTER)].map(
    ({ 1: digits, 2: sign, 3: letter, index: at }) => ({
      at,
      style: sign ?? 'letter',
      value: letter ? letter.charCodeAt(0) : Number(digits),
    }),
  );
  const [first] = counters;
  if (!first || text.slice(0, first.at).trim()) return [];
  const alike = counters.filter(({ style }) => style === first.style);
  return alike.map(({ at, value, style }, place) => ({
    index,
    value,
    isBare: style === '',
    text: text
      .slice(at, alike[place + 1]?.at)
      .trimEnd()
      .replace(/[,;]$/, ''),
  }));
}

/** Numbers inside lines start items when, with those that start the lines, they count up with few gaps. */
function inTheirOrder(
  lines: readonly Piece[],
  items: ReturnType<typeof itemsIn>,
): readonly Piece[] {
  if (items.length === lines.length) return lines;
  const sorted = [...items].sort((one, other) => one.value - other.value);
  const span = (sorted.at(-1)?.value ?? 0) - (sorted[0]?.value ?? 0) + 1;
  // A bare number may be any clue's, «Tiene 3 lados», unless it cuts the lines into items of one shape.
  const isBare = items.some((item) => item.isBare);
  if (isBare && new Set(items.map(({ text }) => text.replace(/[^\t:=–—-]/g, ''))).size > 1)
    return lines;
  const gaps = isBare ? 0 : items.length / 3;
  const isCount =
    span <= items.length + gaps && new Set(items.map(({ value }) => value)).size === items.length;
  return isCount ? sorted : lines;
}

/** A line for each item of «1. perro 2. gato», and of numbered columns that stand side by side. */
export function* itemByItem(texts: readonly string[], start: number): Generator<Piece> {
  let lines: Piece[] = [];
  let items: ReturnType<typeof itemsIn> = [];
  for (let index = start; index <= texts.length; index++) {
    // «banco: 1. bench 2. bank» numbers a word's senses, and «Palabras: 1. sol 2. mar» the words.
    const [, label = ''] = LABEL.exec(texts[index] ?? '') ?? [];
    const isOfWords = label !== '' && columnName(label)?.kind === 'words' && /^\p{Lu}/u.test(label);
    const text = (texts[index] ?? '').slice(isOfWords ? label.length : 0);
    if (isOfWords) yield { text: `# ${label}`, index };
    const own = itemsIn({ text, index });
    for (const item of own) items.push(item);
    if (own.length > 0) {
      lines.push({ text, index });
      continue;
    }
    yield* inTheirOrder(lines, items);
    [lines, items] = [[], []];
    yield { text, index };
  }
}
