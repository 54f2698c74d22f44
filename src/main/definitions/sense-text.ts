/** What editors write to each other. Other brackets, as in «Llevar [algo]», are part of the sense. */
const EDITORS_NOTE =
  / ?\[(?:[^[\]]{0,40}(?:requerid|imprecis|referencia|verific|aclar|actualiz|revis|dudos|editar|\?)[^[\]]{0,20}|(?:nota )?\d+)\]/gi;
/** «Plaza1» points to a sense. A unit or a formula is no word: km2, 3 pies2, CaCl2, mp3. */
const SENSE_NUMBER =
  /(?<![\p{L}\d/]|\d )(\p{Lu}\p{Ll}{2,}|\p{Ll}{2,})\d{1,2}(?:[,–-]\d{1,2})*(?![\p{L}\d])/gu;
const IS_SYMBOL = /^(?:[^aeiouáéíóú]+|log|sen|cos|tan|covid)$/i;

export const withoutNoise = (text: string): string =>
  text
    .replace(EDITORS_NOTE, '')
    .replace(SENSE_NUMBER, (whole, word: string) => (IS_SYMBOL.test(word) ? whole : word))
    .replace(/(?<!\.)\.\.$/, '.')
    .trim();

const INFLECTION_HEADING = /^(?:forma|participio|gerundio)/i;
const INFLECTION_OF = / del? (?:verbo )?(\p{Ll}+)(?: \([^()]*\)| o de \p{Ll}+)?\.?$/u;
const VARIANT_OF =
  /^(?:Véase|(?:Variante|Grafía|Diminutivo|Aumentativo|Superlativo|Apócope|Aféresis|Acortamiento|Abreviatura|Plural|Femenino|Participio|Gerundio|Forma (?:del|abreviada|apocopada|antigua|obsoleta))(?: (?!de )\p{Ll}+,?){0,4} de) «?(\p{Ll}+)»?(?: ?[.,;:(]|$)/u;

/** The word that a sense only points to, as an inflection or a variant does. */
export function wordPointedTo(text: string, partOfSpeech: string): string | null {
  const inflected = INFLECTION_HEADING.test(partOfSpeech) ? INFLECTION_OF.exec(text) : null;
  return (inflected ?? VARIANT_OF.exec(text))?.[1] ?? null;
}
