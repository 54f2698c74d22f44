import Papa from 'papaparse';
import { accept, refuse, type Decision } from '../../values/decision';
import type { ListRefusal } from '../word-list';
import { itemByItem, withoutBullet, withPlainBullets } from './bullets';
import { linesOfJson, looksLikeJson } from './json';
import type { Line } from './line';
import { READING_LIMITS, SAMPLE } from './limits';
import type { Literal } from './preview';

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

const MARKDOWN_EMPHASIS = /\*\*|`|(?<!_)__(?!_)/g;
const ITALICS = /(?<!\S)([*_])(\p{L}[^*_]{0,80})\1(?![\p{L}_])/gu;
/** A worksheet's «Nombre: ______ Fecha: ______». */
const FORM_LINE =
  /^(?:nombre|apellidos|alumn[oa]|fecha|curso|name|date|class)\b[^_:]{0,20}: ?_{3}/i;
const RULE = /^[\s|:+=_*─━—–-]+$/;
const FENCE = /^(?:```|~~~)\w*$/;
/** All that a spreadsheet leaves of an empty row. */
const EMPTY = /^[\s,;|]*$|^(?:""[\s,;]*){1,99}$/;

const sourceWith = (lines: Line[]): Source => ({
  lines,
  settings: [],
  fields: null,
  isHtml: null,
  skippedColumns: new Set(),
});

function readSettings(texts: readonly string[]) {
  const source = sourceWith([]);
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
    text.replace(MARKDOWN_EMPHASIS, '').replace(ITALICS, '$2'),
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
    mark: title || FORM_LINE.test(trimmed) ? 'title' : null,
  };
}

/** Null when it has more lines than any list. */
function sourceOfText(text: string): Source | null {
  const visible = text.normalize('NFC').replace(/[\ufeff\u00ad\u200b\u2060]/g, '');
  const texts = withPlainBullets(visible).split(/\r\n|[\n\r\v\f\u2028\u2029]/);
  const { source, start } = readSettings(texts);
  const { lines } = source;
  let above: Line | undefined;
  for (const { text: raw, index } of itemByItem(texts, start)) {
    if (EMPTY.test(raw) || FENCE.test(raw)) {
      above = undefined;
      continue;
    }
    if (RULE.test(raw)) {
      if (above && !raw.startsWith('+'))
        above.mark ??= above.text.includes('|') ? 'header' : lines.length === 1 ? 'title' : null;
      above = undefined;
      continue;
    }
    if (lines.push(lineOf(raw, index + 1, !above)) > READING_LIMITS.filledLines) return null;
    above = lines.at(-1);
  }
  return source.settings.length > READING_LIMITS.filledLines ? null : source;
}

export function sourceOf(text: string): Decision<Source, ListRefusal> {
  const json = looksLikeJson(text) ? linesOfJson(text) : undefined;
  if (json === null) return refuse({ reason: 'json-unread' });
  const source = json ? { ...sourceWith(json), fields: '=\t' as const } : sourceOfText(text);
  return source && source.lines.length <= READING_LIMITS.filledLines
    ? accept(source)
    : refuse({ reason: 'too-many-entries' });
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
