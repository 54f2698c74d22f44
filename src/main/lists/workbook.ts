import { strFromU8, strToU8, unzipSync, zipSync } from 'fflate';
import readExcelFile from 'read-excel-file/node';
import { READING_LIMITS } from '../../core/lists/reading/limits';
import type { ListRefusal } from '../../core/lists/word-list';
import { accept, refuse, type Decision } from '../../core/values/decision';

export interface Sheet {
  name: string;
  /** Null when its cells lie too far apart. */
  rows: string[][] | null;
}

const MAX_UNPACKED_BYTES = 30_000_000;
/** Of all the sheets, filled or not: the library makes room for every cell up to the last. */
const MAX_CELLS = 3_000_000;

/** Stands in for a sheet that is too large, so that the others can still be read. */
const TOO_LARGE = '\ue000';
const STAND_IN = `<worksheet><sheetData><row r="1"><c r="A1" t="inlineStr"><is><t>${TOO_LARGE}</t></is></c></row></sheetData></worksheet>`;

/** A style alone, which people give to whole columns, leaves these far below the list. */
const withoutEmpty = (xml: string, tag: string) =>
  xml.replace(new RegExp(String.raw`<(?:\w+:)?${tag}\s[^<>]*(?:/>|></(?:\w+:)?${tag}>)`, 'g'), '');

const columnNumber = (letters: string) =>
  [...letters].reduce((number, letter) => number * 26 + letter.charCodeAt(0) - 64, 0);

/** How many cells there are from the first to the furthest. */
function extentOf(xml: string): number {
  let [rows, columns, rowTags] = [0, 1, 0];
  for (const [tag, name] of xml.matchAll(/<(?:[^\s<>:]+:)?(row|c)\b[^<]*/g)) {
    if (name === 'row') rowTags++;
    for (const [, place = ''] of tag.matchAll(/[\s:]r\s*=\s*["']([^"']*)/g)) {
      const [, letters = '', row = Infinity] = /^([A-Z]*)(\d+)$/.exec(place) ?? [];
      [rows, columns] = [Math.max(rows, Number(row)), Math.max(columns, columnNumber(letters))];
    }
  }
  rows = Math.max(rows, rowTags);
  return rows > READING_LIMITS.rows ? Infinity : rows * columns;
}

/** The workbook with no sheet that would exhaust memory. Null when it is too large to look at. */
function measured(bytes: Uint8Array): Uint8Array | null {
  let total = 0;
  const parts = unzipSync(bytes, {
    filter: ({ name, originalSize }) =>
      /\.(?:xml|rels)$/.test(name) && (total += originalSize) <= MAX_UNPACKED_BYTES,
  });
  if (total > MAX_UNPACKED_BYTES) return null;
  let room = MAX_CELLS;
  for (const [name, part] of Object.entries(parts)) {
    const xml = strFromU8(part);
    if (!xml.includes('sheetData')) continue;
    const sheet = withoutEmpty(withoutEmpty(xml, 'c'), 'row');
    const extent = extentOf(sheet);
    parts[name] = strToU8(extent > room ? STAND_IN : sheet);
    if (extent <= room) room -= extent;
  }
  return zipSync(parts, { level: 0 });
}

function textOf(cell: unknown): string {
  if (cell instanceof Date) return cell.toJSON().slice(0, 10);
  // Excel takes these two Spanish words for values.
  if (typeof cell === 'boolean') return cell ? 'verdadero' : 'falso';
  return typeof cell === 'string' || typeof cell === 'number'
    ? String(cell).slice(0, READING_LIMITS.cell + 1)
    : '';
}

/** The sheets that hold anything. Each is measured before it is read. */
export async function readWorkbook(bytes: Uint8Array): Promise<Decision<Sheet[], ListRefusal>> {
  try {
    const archive = measured(bytes);
    if (!archive) return refuse({ reason: 'workbook-too-large' });
    const sheets = (await readExcelFile(Buffer.from(archive)))
      .filter(({ data }) => data.length > 0)
      .map(({ sheet, data }) => ({ name: sheet, rows: data.map((row) => row.map(textOf)) }));
    // One long text may be every cell's, and take no room in the file.
    const fits = (rows: string[][]) =>
      rows[0]?.[0] !== TOO_LARGE &&
      rows.reduce((sum, row) => sum + row.join('').length, 0) <= MAX_UNPACKED_BYTES / 3;
    return accept(sheets.map(({ name, rows }) => ({ name, rows: fits(rows) ? rows : null })));
  } catch {
    return refuse({ reason: 'workbook-damaged' });
  }
}
