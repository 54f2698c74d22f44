import Papa from 'papaparse';
import { MARK } from '../played-form';

/** Between a word and its clue, as people type them. A bare dash may only bring an ending: «cansado–a». */
const SIGN =
  /\t|[-=]{1,2}>|<->|:{1,2}-?(?!\/\/)|=+|[→⇒↔]|\s(?:-+|[–—])(?=\s|$)|\.?[-–—](?=\s)|[–—](?!\p{Ll}{0,2}as?(?!\p{L}))|\s-(?=\p{Lu}|\p{L}{5})|\.{4,}|…{2,}/u;

/** A dictionary needs no sign after its last mark of grammar: «perro, m. dog». */
const AFTER_MARK = String.raw`(?<=[\p{L}_][,.]? (?:[mf]\.?/)?${MARK})(?<!\b[mf]) (?!(?:[yo] )?${MARK}(?!\p{L}))(?=[\p{L}¿¡])`;
const TYPED_SIGN = new RegExp(`${SIGN.source}|${AFTER_MARK}`, 'u');

const ASIDE = /\([^()]*\)|\[[^[\]]*\]|\{\{[^{}]*\}\}/g;
const LONGEST_HEAD = 300;

/** The start of a text, with what is in brackets blanked out: no sign in there parts a line. */
const outsideAsides = (text: string) =>
  text.slice(0, LONGEST_HEAD).replace(ASIDE, (aside) => '_'.repeat(aside.length));

export const hasTypedSign = (text: string): boolean => TYPED_SIGN.test(outsideAsides(text).trim());

const unquoted = (text: string) =>
  /^\s*"(?:[^"]|"")*"\s*$/.test(text.slice(0, 5000))
    ? text.trim().slice(1, -1).replaceAll('""', '"')
    : text;

/** In two at the first match, since what follows is free text. */
export function splitOnce(line: string, sign = TYPED_SIGN): string[] {
  const text = unquoted(line).trim();
  const match = sign.exec(outsideAsides(text));
  if (!match) return [text];
  return [text.slice(0, match.index), text.slice(match.index + match[0].length)].map(unquoted);
}

/** «piña (pineapple)», but not «conocer (zc)». */
export function splitAtBracket(text: string): string[] {
  const open = Math.max(text.lastIndexOf(' ('), text.lastIndexOf(' ['));
  const clue = /^.[([](.{3,})[)\]]\.?$/.exec(text.slice(open).trimEnd())?.[1];
  return open > 0 && clue ? [text.slice(0, open), clue] : [text];
}

const ARTICLES = /^(?:el|la|los|las|un|una)$/i;

/** Where a table that was copied from a PDF turns to another language, or starts a sentence. */
export function splitAtLanguage(text: string, isSpanish: (word: string) => boolean): string[] {
  const words = text.trim().split(' ');
  const start = ARTICLES.test(words[0] ?? '') ? 1 : 0;
  const first = words[start] ?? '';
  const isLower = (word: string) => /^\p{Ll}/u.test(word);
  const at = words.slice(0, 6).findIndex((word, index) => {
    if (index <= start || !/^\p{L}/u.test(word)) return false;
    return (isLower(first) && !isLower(word)) || isSpanish(word) !== isSpanish(first);
  });
  return at < 0 ? [text] : [words.slice(0, at).join(' '), words.slice(at).join(' ')];
}

export interface Delimited {
  cells: string[];
  /** The index of its first line: a cell in quotes may hold several. */
  line: number;
}

const RECORD = { characters: 20_000, lines: 15 };

/** Lines of CSV, or of cells that were copied. A stray quote is text, and swallows no other line. */
export function splitDelimited(lines: readonly string[], delimiter: string): Delimited[] {
  const tight = lines.map((line) => line.replaceAll(`${delimiter} "`, `${delimiter}"`));
  const records: Delimited[] = [];
  for (let line = 0; line < tight.length; line++) {
    let text = tight[line] ?? '';
    const record = { line, cells: text.split(delimiter) };
    records.push(record);
    if (!record.cells.some((cell) => cell.startsWith('"'))) continue;
    for (let last = line; last < line + RECORD.lines && text.length < RECORD.characters; last++) {
      const { data, errors } = Papa.parse<string[]>(text.trimEnd(), { delimiter, newline: '\n' });
      if (errors.length === 0) [record.cells, line] = [data[0] ?? [], last];
      const next = tight[last + 1];
      if (next === undefined || errors[0]?.code !== 'MissingQuotes') break;
      text += ` ${next}`;
    }
  }
  return records;
}
