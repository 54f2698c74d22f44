import type { Article, Sense } from '../../core/words/definition';

const HEADING = /^(={2,6})([^=]+)=+$/;
const PART_OF_SPEECH =
  /^(?:sustantivo|adjetivo|verbo|adverbio|pronombre|preposición|conjunción|interjección|artículo|onomatopeya|locución|participio|gerundio|contracción|formas?)(?: |$)/i;
/** `1`, or `1 Química`. A line such as `24 horas seguidas.` is a definition. */
const SENSE_START = /^(\d{1,3})(?: (\p{Lu}[^.]{0,80}))?$/u;
const NOTE = /^(\p{Lu}[\p{L} ]{1,20}):(.*)$/u;
const SHOWN_NOTES = /^(?:Uso|Ámbito|Sinónimos?|Antónimos?|Ejemplos?)$/;
const COARSE = /vulgar|malsonante|ofensiv|despectiv|peyorativ|obscen|soez|insult|tabú|groser/i;
const COARSE_LABEL_IN_TEXT = /\((?:vulg|malson|ofens|despect)[^()]{0,40}\)/i;
const INFLECTION_HEADING = /^(?:forma|participio|gerundio)/i;
const FORM_OF = / del? (?:verbo )?(\p{Ll}+)(?: \([^()]*\)| o de \p{Ll}+)?\.?$/u;
const MAX_LINE_LENGTH = 2000;
const MAX_SENSES = 200;

function withoutNoise(text: string): string {
  return text
    .replace(/ ?\[(?:cita requerida|sin referencias|\d+)\]/g, '')
    .replace(/(?<=\p{L}\p{Ll})\d{1,2}(?:[,-]\d{1,2})*(?![\p{L}\d])/gu, '')
    .trim();
}

function spanishLines(extract: string): string[] {
  const lines = extract
    .split('\n')
    .map((line) => line.slice(0, MAX_LINE_LENGTH).replace(/\s+/g, ' ').trim())
    .filter(Boolean);
  const start = lines.findIndex((line) => /^== ?Español ?==$/.test(line));
  if (start < 0) return [];
  const end = lines.findIndex((line, index) => index > start && /^==[^=]/.test(line));
  return lines.slice(start + 1, end < 0 ? undefined : end);
}

function addLine(sense: Sense, line: string, partOfSpeech: string): void {
  const [, label = '', rest = ''] = NOTE.exec(line) ?? [];
  if (SHOWN_NOTES.test(label)) {
    const text = withoutNoise(rest);
    if (label === 'Uso' && COARSE.test(text)) sense.coarse = true;
    if (/\p{L}/u.test(text)) sense.notes.push({ label, text });
  } else if (sense.text === '') {
    sense.text = withoutNoise(line);
    if (COARSE_LABEL_IN_TEXT.test(line)) sense.coarse = true;
    if (INFLECTION_HEADING.test(partOfSpeech)) sense.formOf = FORM_OF.exec(sense.text)?.[1] ?? null;
  }
}

/** The Spanish senses in one of Wikcionario's plain-text extracts. */
export function parseExtract(extract: string): Article['sections'] {
  const sections: Article['sections'] = [];
  let section: Article['sections'][number] | null = null;
  let senseCount = 0;
  for (const line of spanishLines(extract)) {
    const heading = HEADING.exec(line)?.[2]?.trim();
    const [, number, field = null] = SENSE_START.exec(line) ?? [];
    if (heading !== undefined) {
      section = PART_OF_SPEECH.test(heading) ? { partOfSpeech: heading, senses: [] } : null;
      if (section) sections.push(section);
    } else if (section && number) {
      if (++senseCount > MAX_SENSES) break;
      const coarse = COARSE.test(field ?? '');
      section.senses.push({
        number: Number(number),
        field,
        text: '',
        notes: [],
        coarse,
        formOf: null,
      });
    } else {
      const sense = section?.senses.at(-1);
      if (section && sense) addLine(sense, line, section.partOfSpeech);
    }
  }
  return sections
    .map((found) => ({ ...found, senses: found.senses.filter(({ text }) => text !== '') }))
    .filter(({ senses }) => senses.length > 0);
}
