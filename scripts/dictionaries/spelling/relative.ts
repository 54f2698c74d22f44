import { wordsIn } from '../../../src/core/asking/text';
import { doubtsIn } from '../../../src/core/spelling/doubts';
import { sharesDoubt } from '../../../src/core/spelling/relative';
import type { Entry } from '../../../src/core/words/entry';
import { fold } from '../../../src/core/words/letters';
import type { Lexicon } from '../../../src/core/words/lexicon';
import type { Form } from './form';
import { rootsOf } from './roots';
import { OUTDATED } from './tilde-finding';

const stemOf = (word: string) => fold(word).replace(/([aei]r(se)?|[aeo])$/, '');

const englishStems = ({ english }: Entry): string[] => english.match(/\b[a-z]{4}/g) ?? [];

/**
 * A family errs towards joining words, which suits hiding an answer. To be taught, a relative must
 * be the other word with a suffix, and mean something like it: not «ración» for «racional».
 */
function isPlainlyRelated(word: string, relative: string, lexicon: Lexicon): boolean {
  const [one, other] = [lexicon.entry(word), lexicon.entry(relative)];
  if (!one || !other || other.labels.length > 0 || OUTDATED.test(relative)) return false;
  if (fold(relative).replace(/e?s$/, '') === fold(word).replace(/e?s$/, '')) return false;
  const [stem, otherStem] = [stemOf(word), stemOf(relative)];
  if (!stem.startsWith(otherStem) && !otherStem.startsWith(stem)) return false;
  if (word.endsWith('mente') && other.partOfSpeech === 'adjetivo') return true;
  const mentions = (entry: Entry, named: string) => wordsIn(entry.definition).includes(named);
  return (
    mentions(one, relative) ||
    mentions(other, word) ||
    (one.topic === other.topic &&
      englishStems(one).some((part) => englishStems(other).includes(part)))
  );
}

const isPlainInflection = (word: string, headword: string) =>
  /^(?:[aeo]?s?|ces)$/.test(fold(word).replace(stemOf(headword).replace(/z$/, ''), ''));

/** The entries that are surely of a word's family. `isWanted` sifts those that the glossary gives. */
export function relativesOf(
  { word, headword, kind }: Form,
  lexicon: Lexicon,
  isWanted: (relative: string, own: string) => boolean = () => true,
): string[] {
  const defined = lexicon.dictionaryForms(word).filter((form) => lexicon.entry(form));
  // Of two words that are written alike, there is no telling which family is meant.
  if (defined.some((form) => fold(form).slice(0, 3) !== fold(headword).slice(0, 3))) return [];
  const [own = headword] = defined;
  const family = [
    ...rootsOf(own),
    ...lexicon
      .family(own)
      .filter((other) => other !== `${own}se` && !other.endsWith('mente') && isWanted(other, own))
      .filter((other) => isPlainlyRelated(own, other, lexicon)),
  ];
  // A verb's form or a diminutive is far enough from its entry for that to help. A plural is not.
  const isDerived = kind === 'verb' || !isPlainInflection(word, own);
  return [...(isDerived ? [own] : []), ...family].filter(
    (other) =>
      other !== word &&
      `${other}se` !== word &&
      lexicon.entry(other) &&
      !lexicon.isOffensive(fold(other)),
  );
}

/** The relative that shows the most of a word's doubtful letters, and then the best known. */
export function relativeOf(form: Form, lexicon: Lexicon): string | null {
  const { word } = form;
  const isEasier = (other: string, own: string) =>
    other.length < own.length || lexicon.familiarity(other) > lexicon.familiarity(own);
  const doubts = doubtsIn(word);
  const [best] = relativesOf(form, lexicon, isEasier)
    .map((other) => ({
      other,
      shown: doubts.filter((doubt) => sharesDoubt(word, other, doubt)).length,
      familiarity: lexicon.familiarity(other),
    }))
    .filter(({ shown }) => shown > 0)
    .sort((one, two) => two.shown - one.shown || two.familiarity - one.familiarity);
  return best?.other ?? null;
}
