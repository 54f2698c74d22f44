import Papa from 'papaparse';
import { READING_LIMITS, SAMPLE } from './limits';
import type { Literal } from './preview';

/** A filled line, with what its looks say of it. */
export interface Line {
  /** From 1. */
  number: number;
  /** Without its bullet or number. */
  text: string;
  isAfterGap: boolean;
  isBulleted: boolean;
  isIndented: boolean;
  /** What Markdown makes of it. */
  mark: 'title' | 'header' | null;
}

/** Text to read, and what its first lines say of it: Anki's `#separator:tab`, Excel's `sep=;`. */
export interface Source {
  lines: Line[];
  settings: Pick<Line, 'number' | 'text'>[];
  fields: Literal | null;
  isHtml: boolean | null;
  /** Anki's own, such as the deck and the tags. From 0. */
  skippedColumns: Set<number>;
}

const SEPARATOR_NAMES: Partial<Record<string, string>> = {
  tab: '\t',
  comma: ',',
  semicolon: ';',
  space: ' ',
  pipe: '|',
  colon: ':',
};

/** A spreadsheet that saves these lines again may quote them, and pads them with separators. */
const SETTING =
  /^\s*"?(?:#(separator|html|tags|columns|notetype|deck|if matches|[a-z]+ column):|(sep)=)(.*)/i;

const NUMBERING = String.raw`\d{1,5}(?:\.-|[.)º]\.?| ?[-–—](?= ))|\(\d{1,5}\)|[a-z]\)`;
const BULLET = new RegExp(
  String.raw`^(?:(?:- )?\[[ xX]?\]|[•·▪■□☐✓✔➢►→◦●○*+>–—\uf0a7\uf0b7\uf0d8-]|${NUMBERING}|\d{1,5}(?= ))\s{0,8}(?=[\p{L}¿¡("“«{])`,
  'u',
);
const MARKDOWN_EMPHASIS = /\*\*|`|(?<!_)__(?!_)/g;
const RULE = /^[\s|:+=_*─━—–-]+$/;
const FENCE = /^(?:```|~~~)\w*$/;
/** All that a spreadsheet leaves of an empty row. */
const EMPTY = /^[\s,;|]*$|^(?:""[\s,;]*){1,99}$/;

export const withoutBullet = (text: string): string => text.replace(BULLET, '');

function readSettings(texts: readonly string[]) {
  const source: Source = {
    lines: [],
    settings: [],
    fields: null,
    isHtml: null,
    skippedColumns: new Set(),
  };
  let start = 0;
  for (; start < texts.length; start++) {
    const text = texts[start] ?? '';
    if (EMPTY.test(text) || FENCE.test(text)) continue;
    const [, anki, excel, rest = ''] = SETTING.exec(text) ?? [];
    const key = (anki ?? excel)?.toLowerCase();
    if (!key) break;
    const value = /\w+/.exec(rest)?.[0].toLowerCase() ?? '';
    if (key.startsWith('sep') && rest)
      source.fields = `=${SEPARATOR_NAMES[value] ?? rest.charAt(0)}`;
    if (key === 'html') source.isHtml = value === 'true';
    if (key.endsWith(' column')) source.skippedColumns.add(Number(value) - 1);
    if (key === 'columns') source.lines = [{ ...lineOf(rest, start + 1, true), mark: 'header' }];
    else source.settings.push({ number: start + 1, text });
  }
  return { source, start };
}

function lineOf(raw: string, number: number, isAfterGap: boolean): Line {
  // A leading tab is an empty cell, unless a bullet follows it.
  const [indented, trimmed] = [raw.replace(/^[^\S\t]+/, ''), raw.trimStart()].map((text) =>
    text.replace(MARKDOWN_EMPHASIS, ''),
  ) as [string, string];
  const bare = withoutBullet(trimmed);
  const title = /^#{1,6} +(?=[\p{L}\p{N}¿¡])/u.exec(trimmed);
  const isBulleted = bare !== trimmed;
  return {
    number,
    text: title ? trimmed.slice(title[0].length) : isBulleted ? bare : indented,
    isAfterGap,
    isBulleted,
    isIndented: /^\s\s|^\t/.test(raw),
    mark: title && 'title',
  };
}

/** Null when it has more lines than any list. */
export function sourceOf(text: string): Source | null {
  const texts = text
    .normalize('NFC')
    .replace(/[\ufeff\u00ad\u200b\u2060]/g, '')
    .split(/\r\n|[\n\r\v\f\u2028\u2029]/);
  const { source, start } = readSettings(texts);
  const { lines } = source;
  let lastFilled = -Infinity;
  for (let index = start; index < texts.length; index++) {
    const raw = texts[index] ?? '';
    if (EMPTY.test(raw) || FENCE.test(raw)) continue;
    const above = lastFilled === index - 1 ? lines.at(-1) : undefined;
    if (RULE.test(raw)) {
      if (above && !raw.startsWith('+'))
        above.mark ??= above.text.includes('|') ? 'header' : lines.length === 1 ? 'title' : null;
      continue;
    }
    if (lines.push(lineOf(raw, index + 1, !above)) > READING_LIMITS.filledLines) return null;
    lastFilled = index;
  }
  return source.settings.length > READING_LIMITS.filledLines ? null : source;
}

/** A sheet as its cells would be pasted. One of a single column may hold typed lines, or a whole CSV. */
export function textOfSheet(rows: readonly string[][]): string {
  const isOneColumn = rows.every((cells) => cells.filter(Boolean).length <= 1);
  const flat = rows.map((cells) => cells.map((cell) => cell.replace(/\s+/g, ' ')));
  return isOneColumn
    ? flat.map((cells) => cells.join('')).join('\n')
    : Papa.unparse(flat, { delimiter: '\t', newline: '\n' });
}

export function sampleOf(lines: readonly Line[]): Line[] {
  let room = SAMPLE.characters;
  return lines.slice(0, SAMPLE.rows).flatMap((line) => {
    const text = line.text.slice(0, Math.max(0, room));
    room -= line.text.length;
    return text ? [{ ...line, text }] : [];
  });
}
