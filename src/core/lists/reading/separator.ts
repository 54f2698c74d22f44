/** Between a word and its clue, as people type them: «piña: …», «piña - …», «piña = …». */
export const TYPED_SEPARATOR = /=>|[:=→]| (?:-+>?|[–—])(?= |$)|[-–—](?= )|[–—](?=\p{Lu})| [–—]/u;

/** A comma as in a sentence, and not the one of «el lápiz, los lápices» or «alto, -a». */
const SPACED_COMMA = /,(?= (?!l[ao]s |-))/;

const SEPARATORS = [
  ['\t', /\t/],
  [';', /;/],
  ['|', /\|/],
  [',', /(?<!\d),(?! )|,(?![ \d])|, (?=")/],
  ['typed', TYPED_SEPARATOR],
] as const;

export type Separator = (typeof SEPARATORS)[number][0] | ', ';

const SAMPLE = { lines: 200, characters: 500 };

/** The one that comes first in a line, since what follows it is free text. A tab never is. */
function voteOf(line: string): Separator | null {
  const bare = line
    .slice(0, SAMPLE.characters)
    .replace(/"[^"]*"/g, '""')
    .replace(/\([^)]*\)/g, '')
    .trim();
  if (bare.includes('\t')) return '\t';
  const [first] = SEPARATORS.map(([name, pattern]) => ({ name, at: bare.search(pattern) }))
    .filter(({ at }) => at >= 0)
    .sort((one, other) => one.at - other.at);
  return first?.name ?? (SPACED_COMMA.test(bare) ? ', ' : null);
}

/** Null for words alone. Papa Parse's own guess takes the comma in «niño;persona, joven». */
export function findSeparator(lines: readonly string[]): Separator | null {
  const votes = lines.slice(0, SAMPLE.lines).map(voteOf);
  const countOf = (separator: Separator) => votes.filter((vote) => vote === separator).length;
  const [best] = SEPARATORS.map(([name]) => name).sort(
    (one, other) => countOf(other) - countOf(one),
  );
  const commas = countOf(', ');
  if (best && countOf(best) > 0 && countOf(best) * 2 >= commas) return best;
  return commas * 2 >= votes.length ? ', ' : null;
}
