import { decodeHTML } from 'entities/decode';

const SEPARATOR_NAMES: Partial<Record<string, string>> = {
  tab: '\t',
  comma: ',',
  semicolon: ';',
  space: ' ',
  pipe: '|',
  colon: ':',
};

/** What the first lines of a file say of the rest: Anki's `#separator:tab`, and Excel's `sep=;`. */
export interface Preamble {
  lines: number;
  delimiter: string | null;
  isHtml: boolean;
  /** Anki's own, such as the deck and the tags. From 0. */
  skippedColumns: number[];
}

export function readPreamble(lines: readonly string[]): Preamble {
  const preamble: Preamble = { lines: 0, delimiter: null, isHtml: false, skippedColumns: [] };
  for (const line of lines) {
    const [, key, value = ''] =
      /^#([a-z ]+):(.*)/.exec(line) ?? /^"?(sep)=(.)"?[,;\s]*$/i.exec(line) ?? [];
    if (!key) break;
    preamble.lines++;
    const name = value.trim().toLowerCase();
    if (/^sep/i.test(key)) preamble.delimiter = SEPARATOR_NAMES[name] ?? (value.charAt(0) || null);
    if (key === 'html') preamble.isHtml = name === 'true';
    if (key.endsWith(' column')) preamble.skippedColumns.push(Number(name) - 1);
  }
  return preamble;
}

/** The text of a field of Anki's, without its markup or sounds. */
export const plainField = (field: string): string =>
  decodeHTML(
    field
      .replace(/<\/?(?:br|div|p|li)\b[^<>]*>/gi, ' ')
      .replace(/<\/?[a-z][^<>]*>|\[sound:[^[\]]*\]/gi, ''),
  );
