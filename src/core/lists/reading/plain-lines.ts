import type { Lexicon } from '../../words/lexicon';
import { columnName } from './column-names';
import { shareOf } from './header';
import { isCapitalised } from './likeness';
import { READING_LIMITS } from './limits';
import type { Line } from './line';

// What a source's lines show only when they are seen together, before any cut is tried.

/** «Ejemplo: …» under one word after another labels a note, and is no word to learn. */
function withNotes(lines: Line[]): Line[] {
  const labels = lines.map(({ text }) => {
    const label = /^(\p{L}{2,12})\.?: /u.exec(text)?.[1];
    return label && isCapitalised(label) && columnName(label)?.kind === 'other' ? label : null;
  });
  const counts = new Map<string | null, number>();
  for (const label of labels) counts.set(label, (counts.get(label) ?? 0) + 1);
  const isNote = (label: string | null | undefined) => label && (counts.get(label) ?? 0) > 1;
  return lines.map((line, at) => (isNote(labels[at]) ? { ...line, mark: 'note' } : line));
}

/** A wide table may be pasted a cell to a line. The names at its top say how many make a row. */
function withWholeRows(lines: Line[]): Line[] {
  const names = lines
    .slice(0, READING_LIMITS.columns)
    .map(({ text }) => (isCapitalised(text) && !/[\t;,|:]/.test(text) ? columnName(text) : null));
  const width = names.findIndex((name) => !name?.isWhole);
  const kinds = new Set(names.slice(0, width).map((name) => name?.kind));
  if (width < 3 || kinds.size < 3 || lines.length % width !== 0) return lines;
  const rowAt = (at: number) =>
    lines
      .slice(at, at + width)
      .map(({ text }) => text)
      .join('\t');
  return lines.flatMap((line, at) => (at % width === 0 ? [{ ...line, text: rowAt(at) }] : []));
}

const FAREWELL = /^(?:Un (?:cordial )?saludo|Saludos|Un abrazo|Atentamente|(?:Muchas g|G)racias),$/;

/** A list that came in a letter ends before its «Un saludo,» and its signature. */
function withFarewell(lines: Line[]): Line[] {
  const start = lines.findIndex(
    ({ text, isAfterGap }, at) =>
      at > 0 && at >= lines.length - 3 && isAfterGap && FAREWELL.test(text.trim()),
  );
  return lines.map((line, at) => (start > 0 && at >= start ? { ...line, mark: 'note' } : line));
}

const SYLLABLES = /^\p{L}{1,5}(?:[-·]\p{L}{1,5})+(?<!-as?)(?![\p{L}-])/u;

/** A list for early readers parts its words: «ma-ri-po-sa». */
function withWholeWords(lines: Line[], lexicon: Lexicon): Line[] {
  const joined = (parted: string) => parted.replace(/[-·]/g, '');
  const isParted = ({ text }: Line) =>
    lexicon.meaning(joined(SYLLABLES.exec(text)?.[0] ?? '').toLowerCase()) !== null;
  return shareOf(lines, (line) => SYLLABLES.test(line.text) && isParted(line)) > 0.5
    ? lines.map((line) => ({ ...line, text: line.text.replace(SYLLABLES, joined) }))
    : lines;
}

const SPACED_LETTERS = /(?<![\p{L}-])\p{L}(?:[ -]\p{L}){2,40}(?![\p{L}-])/gu;

/** No phrase is made of single letters: «c a s a». */
const withLettersJoined = (line: Line): Line =>
  line.text.search(SPACED_LETTERS) === 0
    ? { ...line, text: line.text.replace(SPACED_LETTERS, (run) => run.replace(/[ -]/g, '')) }
    : line;

export const plainLines = (lines: Line[], lexicon: Lexicon): Line[] =>
  withWholeWords(withWholeRows(withFarewell(withNotes(lines.map(withLettersJoined)))), lexicon);
