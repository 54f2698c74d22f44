import { wordsIn } from '../../asking/text';
import { fold, normalize } from '../../words/letters';
import type { ListEntry } from '../word-list';
import { shareOf } from './header';
import { isCapitalised, isShouted, SPANISH, type Likeness } from './likeness';
import { SAMPLE } from './limits';
import { filledIn, type Row } from './rows';

// A row with no clue is a word, a title or the rest of the clue above. Its neighbours tell which.

/** How most of a list's entries are written, each from 0 to 1. */
export interface Habits {
  clued: number;
  capitalised: number;
  shouted: number;
  bulleted: number;
  /** Their clue ends in a full stop. */
  stopped: number;
  apart: number;
  phrases: number;
  longestLine: number;
  /** Some row with no clue follows a short line, and so is no wrapped one. */
  hasBareWords: boolean;
  /** Its paragraphs start with a capital and with no clue, and no other row is like that. */
  hasSections: boolean;
}

export function habitsOf(body: readonly Row[], words: number): Habits {
  const rows = body.slice(0, SAMPLE.rows).filter(({ mark }) => !mark);
  const isLone = (row: Row) => filledIn(row).length === 1;
  const clued = rows.filter((row) => !isLone(row));
  const hasClues = clued.length * 3 >= rows.length;
  const usual = hasClues
    ? clued
    : rows.filter(
        (row, at) => at > 0 && (!row.isAfterGap || rows.every(({ isAfterGap }) => isAfterGap)),
      );
  const written = usual.map(({ cells }) => cells[words] ?? '');
  const starts = rows.filter(hasClues ? isLone : ({ isAfterGap }) => isAfterGap);
  return {
    clued: clued.length / (rows.length || 1),
    capitalised: shareOf(written, isCapitalised),
    shouted: shareOf(written, isShouted),
    bulleted: shareOf(usual, ({ isBulleted }) => isBulleted),
    stopped: shareOf(clued, ({ text }) => /[.!?]\s*$/.test(text)),
    apart: shareOf(usual, ({ isAfterGap }) => isAfterGap),
    hasBareWords: rows.some(
      (row, at) =>
        isLone(row) &&
        !isCapitalised(row.text) &&
        (rows[at - 1]?.text.length ?? 0) < NARROWEST_PAGE,
    ),
    longestLine: Math.max(0, ...rows.map(({ text }) => text.length)),
    phrases: shareOf(written, (text) => text.split(' ').length > 2),
    hasSections:
      starts.length > 1 && starts.every((row) => row.isAfterGap && isCapitalised(row.text)),
  };
}

const NUMBERED_TITLE =
  /^(?:vocabulario|vocabulary|lista?|unidad|unit|tema|leccion|lesson|capitulo|chapter|semana|week|pagina|page|parte|bloque|modulo|nivel)\b[^\p{L}]{0,4}(?:\d|[ivx]+\b)/u;
const LIST_TITLE =
  /^(?:vocabulario|vocabulary|glosario|palabras|lista de (?:palabras|vocabulario))\b./;
const FORM_LABEL =
  /^(?:vocabulario|glosario|tema|titulo|nombre|fecha|curso|asignatura|profesora?|unidad)$/;

const plain = (text: string) => fold(normalize(text));

export interface Place {
  row: Row;
  above: Row | undefined;
  below: Row | undefined;
  habits: Habits;
}

/** For a row that has a clue too: «Unidad 3: La comida». */
export function isTitleWithText({ row, above, below, habits }: Place): boolean {
  const [first = '', ...rest] = filledIn(row);
  if (rest.length > 1) return filledIn(row).every((cell) => NUMBERED_TITLE.test(plain(cell)));
  if (!below) return false;
  const standsOut = habits.capitalised < 0.5 || (below.isAfterGap && habits.apart < 0.5);
  const isOnTop = !above || row.number <= 4;
  return (
    NUMBERED_TITLE.test(plain(row.text)) ||
    (!above && isCapitalised(first) && !row.isBulleted && habits.bulleted >= 0.6) ||
    (isOnTop &&
      standsOut &&
      isCapitalised(first) &&
      (FORM_LABEL.test(plain(first)) || LIST_TITLE.test(plain(first))))
  );
}

export function isTitle(
  text: string,
  { row, above, below, habits }: Place,
  likeness: Likeness,
): boolean {
  if (NUMBERED_TITLE.test(plain(text))) return true;
  if (!below) return false;
  const word = likeness.wordOf(text) ?? '';
  const startsParagraph = row.isAfterGap && (!above || habits.apart < 0.5 || habits.clued > 0.5);
  const hasOtherCase =
    (isShouted(text) && habits.shouted < 0.3) ||
    (isCapitalised(text) && habits.capitalised < 0.3 && !likeness.lexicon.isProperName(word));
  const signs = [
    !above && LIST_TITLE.test(plain(text)) ? 2 : 0,
    /:\s*$/.test(row.text) && isCapitalised(text) ? 1.5 : 0,
    habits.bulleted > 0.7 && !row.isBulleted ? 1 : 0,
    startsParagraph ? 0.5 : 0,
    startsParagraph && below.isAfterGap && (habits.apart < 0.5 || !above) ? 0.5 : 0,
    !above && habits.clued >= 0.6 && isCapitalised(text) ? 0.5 : 0,
    hasOtherCase ? 1 : 0,
    // Titles are phrases and plurals more often than words to learn are.
    isCapitalised(text) &&
    (text.includes(' ') || (/s$/.test(word) && likeness.entry(text) < SPANISH.entry))
      ? 0.5
      : 0,
    habits.clued >= 0.6 && isCapitalised(text) ? 0.5 : 0,
    habits.hasSections && (habits.clued > 0.3 || hasOtherCase) ? 1 : 0,
    hasOtherCase && isShouted(text) && (startsParagraph || habits.clued >= 0.6) ? 0.5 : 0,
  ];
  return signs.reduce<number>((sum, sign) => sum + sign, 0) >= 2;
}

const OPEN_ENDING =
  /(?:[,;:(-]| (?:el|la|l[ao]s|un[ao]?s?|del?|al?|en|con|sin|por|para|que|y|e|o|se|sus?|muy|más|como|entre|sobre|the|of|and|or|that|which))$/;
/** No document wraps its lines at fewer characters. */
const NARROWEST_PAGE = 30;

/** 0 for what is often listed alone, such as a noun or «sacar fotos», up to 2 for plain prose. */
function endingLikeness(text: string, likeness: Likeness): number {
  const [word, { length }] = [likeness.wordOf(text), wordsIn(text)];
  if (word === null) return length > 3 ? 2 : 1;
  const entry = likeness.lexicon.entry(word);
  if (entry) return Number(entry.partOfSpeech === 'adjetivo' || entry.partOfSpeech === 'adverbio');
  if (!word.includes(' ')) return Number(likeness.spanish(word) === SPANISH.form);
  return /^\S+[aei]r(?:se)? /.test(text) && length < 4 ? 0 : 1 + Number(length > 2) / 2;
}

/** Whether a document wrapped the clue of the line above into this one. */
export function continuesClue(
  text: string,
  entry: ListEntry,
  { row, above, habits }: Place,
  likeness: Likeness,
): boolean {
  if (!above || row.isAfterGap || row.isBulleted || !entry.clue) return false;
  const words = wordsIn(text);
  const isAboveFull =
    above.text.length >= NARROWEST_PAGE &&
    above.text.length + 1 + (words[0]?.length ?? 0) > habits.longestLine * 0.8;
  const isClosed = /[.!?]$/.test(entry.clue);
  const signs = [
    OPEN_ENDING.test(entry.clue) && entry.clue.split(' ').length > 2 ? 2 : 0,
    row.isIndented && !above.isIndented ? 1.5 : 0,
    habits.bulleted > 0.7 ? 1.5 : 0,
    isAboveFull ? 1 : 0,
    isClosed ? -1 : 0,
    /\.$/.test(text) ? 1 : 0,
    !isClosed && habits.stopped >= 0.5 ? 0.5 : 0,
    isCapitalised(text) ? (isAboveFull ? -0.5 : -1) : habits.capitalised > 0.7 ? 1 : 0,
    endingLikeness(text, likeness),
    habits.hasBareWords ? -0.5 : 0,
  ];
  return signs.reduce((sum, sign) => sum + sign, 0) >= 2;
}
