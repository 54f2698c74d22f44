import { accept, refuse, type Decision } from '../values/decision';
import { normalize, SPELLED_WORD } from '../words/letters';
import { LIST_LIMITS } from './word-list';

export type WordProblem =
  | { reason: 'no-word' | 'word-short' | 'word-long' }
  | { reason: 'word-character'; character: string };

const ARTICLE = '(?:el|la|los|las|un|una|unos|unas)';
const LEADING_ARTICLE = new RegExp(`^${ARTICLE}(?: ?[/,] ?${ARTICLE})* (?=\\S)`);
const ASIDE = /\([^)]*\)|\[[^\]]*\]/g;
const GRAMMAR_MARK =
  /(?:[ ,/]+(?:(?:[nsv]|sing|sust|fem|masc|prep|irreg|inf)\.|(?:[mf]|n[mf]|mf|pl|adj|adv)\.?))+$/;
const OTHER_WORD = new RegExp(`(?: /|/ |/${ARTICLE} ).*`);
const OTHER_ENDING = /\/-?[^ /]+|,? -\p{L}{1,4}(?= |$)/gu;
const PUNCTUATION = /[¿?¡!.,:…"“”«»*]|^['‘]|['’]$/g;

const spaced = (text: string) => text.replace(/\s+/g, ' ').trim();

/** «lápiz, los lápices» and «coche, carro» give two forms; «sí, por favor» is one phrase. */
function firstForm(text: string): string {
  const [first = '', second = ''] = text.split(/ ?[,;] ?/);
  const isOtherForm = !second.includes(' ') || LEADING_ARTICLE.test(second);
  return isOtherForm && !/[¿?¡!]/.test(text) ? first : text;
}

/** What is played of an entry: «el aula f.» is AULA, and «casado/-a» is CASADO. */
export function playedForm(written: string): Decision<string, WordProblem> {
  if (written.length > LIST_LIMITS.written) return refuse({ reason: 'word-long' });
  const bare = spaced(normalize(written).replace(ASIDE, ''))
    .replace(GRAMMAR_MARK, '')
    .replace(LEADING_ARTICLE, '')
    .replace(OTHER_WORD, '')
    .replace(OTHER_ENDING, '');
  const word = spaced(firstForm(bare).replace(PUNCTUATION, ' '));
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
