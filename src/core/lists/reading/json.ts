import Papa from 'papaparse';
import { columnName } from './column-names';
import { READING_LIMITS } from './limits';
import type { Line } from './line';

type JsonLine = Pick<Line, 'text' | 'mark'>;

/** How many objects may wrap the list, or part it into sections. */
const DEEPEST = 3;

const isObject = (value: unknown): value is object => typeof value === 'object' && value !== null;
const isRecord = (value: unknown): value is Record<string, unknown> =>
  isObject(value) && !Array.isArray(value);
/** A text, a number, or an array of those. */
const isCell = (value: unknown) =>
  !isObject(value) || (Array.isArray(value) && !value.some(isObject));
const isFlat = (value: unknown): value is object =>
  isObject(value) && Object.values(value).every(isCell);

const isNamed = (key: string) => columnName(key)?.isWhole === true;

const textOf = (cell: unknown) => [cell].flat().join(', ').replace(/\s+/g, ' ');

const row = (cells: readonly unknown[], mark: Line['mark'] = null): JsonLine => ({
  text: Papa.unparse([cells.map(textOf)], { delimiter: '\t' }),
  mark,
});

/** A column for each key. `names`, if they are given, come first. */
function table(records: readonly Record<string, unknown>[], names?: readonly string[]): JsonLine[] {
  const keys = [...new Set(records.flatMap(Object.keys))].slice(0, READING_LIMITS.columns + 1);
  const header = keys.map((key) => key.replace(/(?<=\p{Ll})(?=\p{Lu})/gu, ' '));
  return [
    row(names ? ['', ...header] : header, 'header'),
    ...records.map((record, at) =>
      row([...(names?.slice(at, at + 1) ?? []), ...keys.map((key) => record[key])]),
    ),
  ];
}

function linesOf(value: unknown, depth: number): JsonLine[] | null {
  if (!isObject(value) || depth > DEEPEST) return null;
  // One more than fits is enough to be refused.
  const entries: [string, unknown][] = Object.entries(value).slice(
    0,
    READING_LIMITS.filledLines + 1,
  );
  const values = entries.map(([, inner]) => inner);
  if (Array.isArray(value)) {
    if (values.every(isCell)) return values.map((cells) => row([cells].flat()));
    return values.every(isRecord) && values.every(isFlat) ? table(values) : null;
  }
  if (!values.some(isObject)) return entries.map((pair) => row(pair));
  const isByColumns = entries.every(
    ([key, cells]) => isNamed(key) && Array.isArray(cells) && isCell(cells),
  );
  if (isByColumns && new Set(entries.map(([key]) => columnName(key)?.kind)).size > 1) {
    const columns = (values as unknown[][]).slice(0, READING_LIMITS.columns + 1);
    const longest = Math.min(
      READING_LIMITS.filledLines,
      Math.max(...columns.map(({ length }) => length)),
    );
    const rows = Array.from({ length: longest }, (_, at) => row(columns.map((cells) => cells[at])));
    return [row(Object.keys(value), 'header'), ...rows];
  }
  // Words with their meanings, or sections with their words: as typed lines, they are weighed like any.
  if (values.length > 1 && values.every((each) => isObject(each) && isCell(each)))
    return entries.map(([key, cells]) => ({ text: `${key}: ${textOf(cells)}`, mark: null }));
  if (values.length > 1 && values.every(isRecord) && values.every(isFlat)) {
    const [key = ''] = Object.keys(values[0] ?? {});
    if (values.every((record) => Object.hasOwn(record, key)))
      return table(values, Object.keys(value));
  }
  const sections = entries.map(([key, inner]) => {
    const lines = isObject(inner) ? linesOf(inner, depth + 1) : [];
    return lines && [row([isObject(inner) ? key : inner], 'title'), ...lines];
  });
  return sections.every((lines) => lines !== null) ? sections.flat() : null;
}

/** «[ ] perro» and «{{c1::perro}}» are not. */
export const looksLikeJson = (text: string): boolean => /^\s*(?:\[\s*["'[{]|\{\s*["'])/.test(text);

/** Its lists and records as lines of cells. Null if it is cut short or damaged, or holds no table. */
export function linesOfJson(text: string): Line[] | null {
  let value: unknown;
  try {
    value = JSON.parse(text.normalize('NFC').trim());
  } catch {
    return null;
  }
  return (
    linesOf(value, 0)?.map((line, at) => ({
      ...line,
      number: at + 1,
      isAfterGap: at === 0,
      isBulleted: false,
      isIndented: false,
    })) ?? null
  );
}
