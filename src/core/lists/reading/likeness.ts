import { wordsIn } from '../../asking/text';
import { fold, normalize, SPELLED_WORD } from '../../words/letters';
import type { Lexicon } from '../../words/lexicon';
import { tidyText } from '../entries';
import { GRAMMAR_MARK, wordOf } from '../played-form';
import { hasTypedSign } from './fields';

/** How surely a word is Spanish, by what the dictionary knows of it. */
export const SPANISH = { entry: 1, form: 0.85, name: 0.8, rare: 0.6, unknown: 0.42, foreign: 0.12 };

const FOREIGN_LETTERS =
  /[kw]|[gpst]h|([^celnor])\1|q(?!u[eéií])|^s[^aeiouáéíóúü]|[^aeiouáéíóúdlnrszy]$|[^aeiouáéíóú][^aeiouáéíóú]$|[^aeiouáéíóú]y/;

export const isCapitalised = (text: string): boolean => /^[^\p{L}]{0,3}\p{Lu}/u.test(text);
export const isShouted = (text: string): boolean =>
  /\p{Lu}{2}/u.test(text) && !/\p{Ll}/u.test(text);
export const isNumber = (text: string): boolean =>
  /^[\d\s.,:/%€$+-]+$|^\d{4}-\d\d-\d\dT/.test(text);
const countIn = (text: string, pattern: RegExp) => text.match(pattern)?.length ?? 0;

/** A bracket, a quotation or a question that was cut in two. */
export const isBroken = (text: string): boolean =>
  countIn(text, /[([«“]/g) !== countIn(text, /[)\]»”]/g) ||
  countIn(text, /"/g) % 2 === 1 ||
  countIn(text, /[¿¡]/g) > countIn(text, /[?!]/g);

function remembering<Value>(work: (text: string) => Value): (text: string) => Value {
  const known = new Map<string, Value>();
  return (text) => {
    if (!known.has(text)) known.set(text, work(text));
    return known.get(text) as Value;
  };
}

const bareEnglish = (text: string) =>
  normalize(text)
    .replace(/\([^()]*\)/g, '')
    .split(/[,;/]/)
    .map((part) => part.trim().replace(/^(?:to|the|an?) /, ''))
    .filter(Boolean);

/** What the cells of one source look like, each from 0 to 1. Its readings share the answers. */
export class Likeness {
  constructor(readonly lexicon: Lexicon) {}

  readonly wordOf = remembering((cell) => wordOf(tidyText(cell)));

  /** Of one word, in lower case. */
  readonly spanish = remembering((word): number => {
    const { lexicon } = this;
    if (!SPELLED_WORD.test(word)) return 0;
    if (lexicon.entry(word)) return SPANISH.entry;
    if (lexicon.isProperName(word)) return SPANISH.name;
    const isAccepted = lexicon.accepts(fold(word));
    if (isAccepted && lexicon.meaning(word)) return SPANISH.form;
    if (isAccepted || /[áíóúñ]/.test(word) || lexicon.verbWithPronoun(fold(word)))
      return SPANISH.rare;
    return FOREIGN_LETTERS.test(word) ? SPANISH.foreign : SPANISH.unknown;
  });

  /** How much of a text is Spanish. */
  readonly language = remembering((text): number => {
    const words = wordsIn(text).slice(0, 8);
    return words.reduce((sum, word) => sum + this.spanish(word), 0) / (words.length || 1);
  });

  /** How much a cell looks like something to learn. A Spanish phrase is more often a clue. */
  readonly entry = remembering((cell): number => {
    const word = this.wordOf(cell);
    if (word === null) return 0;
    const isCutBadly =
      isBroken(cell) ||
      /\t|[;|]\S|,(?:\p{L}|$)/u.test(cell) ||
      hasTypedSign(cell) ||
      /^\p{Ll}{4,}\.$/u.test(cell);
    return this.played(word, cell) * this.kept(word, cell) * (isCutBadly ? 0.5 : 1);
  });

  /** How much a cell looks like the clue of another, and not like one more word to learn. */
  clue(written: string, cell: string): number {
    if (this.translates(written, cell)) return 1;
    const played = this.wordOf(cell);
    const [own, words] = [wordsIn(this.wordOf(written) ?? ''), wordsIn(played ?? cell)];
    const language = this.language(played ?? cell);
    if (language < SPANISH.unknown) return 1;
    if (words.length === 1) return language > SPANISH.unknown ? 0 : 0.3;
    if (this.lexicon.entry(words.join(' '))) return 0;
    const isNoun = (word = '') => this.lexicon.entry(word)?.partOfSpeech === 'sustantivo';
    // The end of a run of words: «burro, vaca y abeja».
    if (words.length === 3 && words[1] === 'y' && isNoun(words[0]) && isNoun(words[2])) return 0;
    const isShortPhrase = words.length === 2 && /[aei]r(?:se)?$/.test(words[0] ?? '');
    if (isShortPhrase && isCapitalised(cell) === isCapitalised(written)) return 0.4;
    return language < SPANISH.rare || words.length > own.length ? 1 : 0.2;
  }

  /** Whether the dictionary gives the cell as the word's English. */
  translates(written: string, cell: string): boolean {
    const english = this.english(this.wordOf(written) ?? '');
    return english.size > 0 && bareEnglish(cell).some((part) => english.has(part));
  }

  /** Whether the cell is only the word's plural, feminine or the like. */
  inflects(written: string, cell: string): boolean {
    const [word, other] = [this.wordOf(written), this.wordOf(cell)];
    if (word === null || other === null || word === other) return false;
    const isFeminine = word.replace(/o$/, '') + 'a' === other;
    return isFeminine || this.lexicon.dictionaryForms(other).includes(word);
  }

  private readonly english = remembering((word) => {
    const senses = (word ? this.lexicon.entry(word)?.senses : null) ?? [];
    return new Set(senses.flatMap(({ english }) => bareEnglish(english)));
  });

  private played(word: string, cell: string): number {
    const parts = word.split(/[ -]+/);
    if (parts.length === 1) return this.spanish(word);
    if (this.lexicon.entry(word)) return 0.95;
    const isSentence = /^[¿¡\p{Lu}].*[.?!]$/u.test(cell);
    const phrase = isSentence
      ? 0.6
      : (parts.length > 3 ? 0.5 : 0.65) * (isCapitalised(cell) ? 0.85 : 1);
    return phrase * this.language(word) ** 2;
  }

  /** Less than 1 when playing it drops other words, which may be a clue that was not cut off. */
  private kept(word: string, cell: string): number {
    const stems = wordsIn(fold(word)).map((part) => part.slice(0, 3));
    const dropped = wordsIn(
      cell.replace(GRAMMAR_MARK, '').replace(/\p{L}{1,5}\.(?!$)/gu, ''),
    ).filter(
      (other) =>
        other.length > 2 &&
        !/^(?:l[ao]s|un[ao]s?|adj|adv|fem|masc)$/.test(other) &&
        !stems.includes(fold(other).slice(0, 3)),
    );
    if (dropped.length === 0) return 1;
    return dropped.every((other) => this.spanish(other) > SPANISH.rare)
      ? 0.85 ** dropped.length
      : 0.55;
  }
}
