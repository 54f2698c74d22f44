import { accept, refuse, type Decision } from '../values/decision';
import { normalize, SPELLED_WORD } from '../words/letters';
import { LIST_LIMITS } from './word-list';

export type WordProblem =
  | { reason: 'no-word' | 'word-short' | 'word-long' }
  | { reason: 'word-character'; character: string };

const ARTICLE = '(?:el|la|los|las|un|una|unos|unas)';
const LEADING_ARTICLE = new RegExp(`^${ARTICLE}(?: ?[/,] ?${ARTICLE})* (?=\\S)`);
const ASIDE = /\([^)]*\)|\[[^\]]*\]/g;
/** As a dictionary writes them after its headword: «m.», «adj», «v. tr.». */
export const MARK = String.raw`(?:(?:[nsv]|v[ti]|tr|intr|prnl|sing|sust|fem|masc|prep|pron|conj|interj|loc|irreg|inf)\.|(?:[mf]|n[mf]|mf|pl|adj|adv)\.?)`;
export const GRAMMAR_MARK = new RegExp(`(?:[ ,/]+${MARK}(?: [yo](?= [mf]))?)+$`);
const OTHER_WORD = new RegExp(`(?: /|/ |/${ARTICLE} ).*`);
/** «casado/-a», «alto, -a», «cansado–a» */
const OTHER_ENDING =
  /\/[-–—]?[^ /,;]+|,? [-–—]\p{L}{1,4}(?=[ ,;]|$)|[-–—]\p{L}{0,2}as?(?=[ ,;]|$)(?<=(?:os?|or|és|[óáí]n|e)[-–—]\p{L}+)/gu;
/** «poder o>ue», «ir a + infinitivo» */
const USAGE_NOTE = / [eiou] ?(?:[>→:]|->) ?(?:ie|ue|i)$| ?\+.*/;
const PUNCTUATION = /[¿?¡!.,;:…"“”«»*\p{Extended_Pictographic}]|\ufe0f|\u200d|^['‘]|['’]$/gu;
/** With one of these beside it, a comma is a sentence's: «no, gracias». */
const SPOKEN = /^(?:sí|no|hola|gracias|por favor|oye|señora?)$/;

const spaced = (text: string) => text.replace(/\s+/g, ' ').trim();

/** Whether the commas of a text are those of something that is said: «Hola, ¿qué tal?». */
export function isSpokenPhrase(text: string): boolean {
  const parts = normalize(text).trim().replace(/\.$/, '').split(', ');
  if (parts.length < 2 || parts.length > 3 || /[\t:;=]|,\S/.test(text)) return false;
  return (
    /^[¿¡][^?!]*, |, [¿¡]\p{Ll}/u.test(text) ||
    (parts.some((part) => SPOKEN.test(part)) && /[ .]/.test(parts.join('') + text.slice(-1)))
  );
}

/** «lápiz, los lápices» and «coche, carro» give two forms; «sí, por favor» is one phrase. */
function firstForm(text: string, isCapitalised: boolean): string {
  const [first = '', second = ''] = text.split(/ ?[,;] ?/);
  if (text.includes(';') || (LEADING_ARTICLE.test(second) && !/[?!.]$/.test(text))) return first;
  const isVerb = (part: string) => /^\S+[aei]r(?:se)?(?: |$)/.test(part);
  if (isVerb(first) && isVerb(second)) return first;
  const isSpoken = SPOKEN.test(first) || SPOKEN.test(second) || /[¿?¡!]|\.$/.test(text);
  return isSpoken || second.includes(' ') || (isCapitalised && first.includes(' ')) ? text : first;
}

/** What is played of an entry: «el aula f.» is AULA, and «casado/-a» is CASADO. */
export function playedForm(written: string): Decision<string, WordProblem> {
  if (written.length > LIST_LIMITS.written) return refuse({ reason: 'word-long' });
  const bare = spaced(normalize(written).replace(ASIDE, ''))
    .replace(USAGE_NOTE, '')
    .replace(/(?<=\p{L})@(?=s?$)/u, 'o')
    .replace(GRAMMAR_MARK, '')
    .replace(LEADING_ARTICLE, '')
    .replace(OTHER_WORD, '')
    .replace(OTHER_ENDING, '');
  const word = spaced(firstForm(bare, /^\p{Lu}\p{Ll}/u.test(written)).replace(PUNCTUATION, ' '));
  const letters = [...word.replace(/[ -]/g, '')];
  const character = letters.find((letter) => !SPELLED_WORD.test(letter));
  if (character !== undefined) return refuse({ reason: 'word-character', character });
  if (letters.length < 2) return refuse({ reason: written.trim() ? 'word-short' : 'no-word' });
  return word.length > LIST_LIMITS.played ? refuse({ reason: 'word-long' }) : accept(word);
}

/** Null for what cannot be played. */
export function wordOf(written: string): string | null {
  const played = playedForm(written);
  return 'accepted' in played ? played.accepted : null;
}
