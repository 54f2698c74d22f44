import type { Article, ArticleSense } from '../../core/words/definition';
import { isCoarse } from './coarse';
import { withoutNoise, wordPointedTo } from './sense-text';
import { ALPHABET } from '../../core/words/letters';

const HEADING = /^(={2,6})([^=]+)=+$/;
/** Parts of speech are too many to list, and these few are the other headings. */
const OTHER_HEADING =
  /^(?:etimología|pronunciación|locuciones|refranes|compuestos|derivados|descendientes|conjugación|información|véase|traducciones|referencias|notas)/i;
/** `1`, `1 Química` or, within a sense, `a`. A line such as `24 horas seguidas.` is a definition. */
const SENSE_START = new RegExp(
  String.raw`^(?:(\d{1,3})|([${ALPHABET}]))(?: (\p{Lu}[^.]{0,80}))?$`,
  'u',
);
const NOTE =
  /^(Uso|Ámbito|Ejemplos?|\p{Lu}\p{Ll}+ónimos?|Relacionados?|Derivados?|Variantes?|Cognados?|Notas?|Véase también) ?:(.*)$/u;
const SHOWN_NOTES = /^(?:Uso|Ámbito|Sinónimos?|Antónimos?|Ejemplos?)$/;
const MAX_LINE_LENGTH = 2000;
const MAX_SENSE_LINES = 40;
const MAX_SENSES = 200;

/** The lines that follow a line which starts something. */
interface Run {
  start: RegExpExecArray;
  lines: string[];
}

function runsOf(lines: string[], startsOne: RegExp): { before: string[]; runs: Run[] } {
  const before: string[] = [];
  const runs: Run[] = [];
  for (const line of lines) {
    const start = startsOne.exec(line);
    if (start) runs.push({ start, lines: [] });
    else (runs.at(-1)?.lines ?? before).push(line);
  }
  return { before, runs };
}

function spanishLines(extract: string): string[] {
  const lines = extract
    .split('\n')
    .map((line) => line.slice(0, MAX_LINE_LENGTH).replace(/\s+/g, ' ').trim())
    .filter((line) => line !== '' && !line.includes('¦'));
  const start = lines.findIndex((line) => /^== ?Español ?==$/.test(line));
  if (start < 0) return [];
  const end = lines.findIndex((line, index) => index > start && /^==[^=]/.test(line));
  return lines.slice(start + 1, end < 0 ? undefined : end);
}

const textOf = (lines: string[]) => withoutNoise(lines.join(' '));

function readSense(lines: string[], partOfSpeech: string) {
  const { before, runs } = runsOf(lines.slice(0, MAX_SENSE_LINES), NOTE);
  const text = textOf(before);
  const notes = runs
    .map(({ start: [, label = '', rest = ''], lines }) => ({
      label,
      text: textOf([rest, ...lines]),
    }))
    .filter((note) => SHOWN_NOTES.test(note.label) && /\p{L}/u.test(note.text));
  return { text, notes, formOf: wordPointedTo(text, partOfSpeech) };
}

/** A lettered sense is listed after its numbered one, and takes on what was said of that. */
function readSenses(runs: Run[], partOfSpeech: string): ArticleSense[] {
  let numbered: ArticleSense | undefined;
  return runs.flatMap(({ start: [, number, letter, field = null], lines }): ArticleSense[] => {
    const own = { number: Number(number), field, ...readSense(lines, partOfSpeech) };
    if (!letter) return [(numbered = { ...own, coarse: isCoarse(own) })];
    if (!numbered) return [];
    const unseen = numbered.text === '' ? numbered : { field: null, notes: [] };
    const sense = {
      ...own,
      number: numbered.number,
      letter,
      field: field ?? unseen.field,
      notes: [...unseen.notes, ...own.notes],
    };
    return [{ ...sense, coarse: numbered.coarse || isCoarse(sense) }];
  });
}

/** The Spanish senses in one of Wikcionario's plain-text extracts. */
export function parseExtract(extract: string): Article['sections'] {
  let room = MAX_SENSES;
  return runsOf(spanishLines(extract), HEADING).runs.flatMap(({ start, lines }) => {
    const partOfSpeech = start[2]?.trim() ?? '';
    if (OTHER_HEADING.test(partOfSpeech)) return [];
    const runs = runsOf(lines, SENSE_START).runs.slice(0, room);
    room -= runs.length;
    const senses = readSenses(runs, partOfSpeech).filter(({ text }) => /[\p{L}\d]/u.test(text));
    return senses.length > 0 ? [{ partOfSpeech, senses }] : [];
  });
}
