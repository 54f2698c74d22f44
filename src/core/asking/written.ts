import { normalize } from '../words/letters';
import { plainText } from './text';

const ARTICLE = '(?:el|la|los|las|un|una|unos|unas)';
const LEADING_ARTICLES = new RegExp(`^${ARTICLE}(?: ${ARTICLE})* `);

/** Of a plain text: «el la estudiante» is «estudiante». */
export const withoutArticle = (text: string): string => text.replace(LEADING_ARTICLES, '');

export const articlesIn = (text: string): string[] =>
  LEADING_ARTICLES.exec(text)?.[0].trim().split(' ') ?? [];

const AGREEING: Record<string, string[]> = {
  el: ['el', 'un'],
  la: ['la', 'una'],
  los: ['los', 'unos'],
  las: ['las', 'unas'],
};

/** The articles that go with a word that takes this one. Null where any may. */
export function articlesFor(article: string | null, word: string): string[] | null {
  const agreeing = Object.values(AGREEING).find((pair) => pair.includes(article ?? ''));
  // «Una águila» is right too, though rare.
  return agreeing
    ? [...agreeing, ...(article === 'el' && /^h?[aá]/.test(word) ? ['una'] : [])]
    : null;
}

const ASIDE = /\([^)]*\)|\[[^\]]*\]/g;
const FEMININE_ENDING = /^(\p{L}+?)(?:o|(?<=or))(s?) ?(?:\/-?|,? -|\()a\2\)?$/u;

/** Every way in which a list's entry spells its word: «casado/-a» is also «casada». */
export function readWritten(written: string): { spellings: string[]; articles: string[] | null } {
  const whole = normalize(written).trim();
  const bare = whole.replace(ASIDE, '').trim();
  const [, stem, plural = ''] = FEMININE_ENDING.exec(whole.split(' ').slice(-1).join('')) ?? [];
  // With no spaces around it, a slash may bring only an ending. A comma may be inside a phrase.
  const pieces = bare.split(/ \/ ?|\/ |; /).filter((piece) => !piece.trim().startsWith('-'));
  const pair = bare.split(/\/|, /);
  const isPair = pair.every((piece) => /^\p{L}{4,}$/u.test(withoutArticle(piece.trim())));
  const spellings = [whole, bare, ...pieces, ...(isPair ? pair : [])]
    .concat(stem ? `${stem}a${plural}` : [])
    .map(plainText)
    .filter(Boolean);
  const [article, ...more] = new Set(pieces.flatMap((piece) => articlesIn(plainText(piece))));
  return {
    spellings: [...new Set(spellings)],
    articles:
      article && more.length === 0 ? articlesFor(article, withoutArticle(plainText(bare))) : null,
  };
}
