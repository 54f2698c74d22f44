import { fold } from '../words/letters';
import type { Lexicon } from '../words/lexicon';
import { differences, type LetterMark } from './differences';
import { isFormOf } from './forms';
import type { Wanted } from './question';
import { MAX_ANSWER_LENGTH, plainText } from './text';
import { articlesIn, withoutArticle } from './written';

export interface Judgement {
  /**
   * - `right`: the answer, or one of `also`.
   * - `tilde`: one of those, but for its tildes.
   * - `slip`: one of those misspelt, even if that makes another word which sounds the same.
   * - `also-fits`: one of `others`.
   * - `other-form`, `other-word`: told only with a dictionary; without one they are slips or wrong.
   */
  kind: 'right' | 'tilde' | 'slip' | 'also-fits' | 'other-form' | 'other-word' | 'wrong' | 'empty';
  passes: boolean;
  /** In lower case, with no punctuation and no article of its own. */
  typed: string;
  /** The right answer that is nearest to what was typed. */
  target: string;
  /** `typed` against `target`. */
  marks: LetterMark[];
  /** The article that it takes, when another was typed. That is pointed out, and passes. */
  article: string | null;
}

export interface JudgeOptions {
  tildes: 'count' | 'point-out';
  /** With it, «video» is right for «vídeo», and a real word is told from a slip. */
  lexicon?: Lexicon;
}

const SOUNDS: [RegExp, string][] = [
  [/ch/g, 'ç'],
  [/[ h]/g, ''],
  [/g(?=[ei])/g, 'j'],
  [/c(?=[ei])|z/g, 's'],
  [/qu|c/g, 'k'],
  [/x/g, 's'],
  [/v/g, 'b'],
  [/ll|y/g, 'i'],
  [/ñ|m(?=[bp])/g, 'n'],
  [/(.)\1/g, '$1'],
];

/** The same for spellings that a learner confuses. */
const soundOf = (text: string) =>
  SOUNDS.reduce((sound, [letters, as]) => sound.replace(letters, as), fold(text));

const isWrongLetter = ({ kind }: LetterMark) => kind !== 'same' && kind !== 'tilde';

/** Two letters that changed places are one slip. */
function slipsIn(marks: LetterMark[]): number {
  const isSwapped = ({ typed, wanted }: LetterMark, at: number) =>
    typed === marks[at + 1]?.wanted && wanted === marks[at + 1]?.typed;
  return marks.filter((mark, at) => isWrongLetter(mark) && !isSwapped(mark, at)).length;
}

const slipsAllowed = ({ length }: string) => (length < 4 ? 0 : length < 8 ? 1 : 2);

type Reading = Pick<Judgement, 'typed' | 'target' | 'marks'>;

function nearest(given: string, targets: string[]): Reading {
  const readings = targets.flatMap((target) =>
    [...new Set([given, withoutArticle(given)])].map((typed) => {
      const marks = differences(typed, target);
      const tildes = marks.filter(({ kind }) => kind === 'tilde').length;
      const isAlike = soundOf(typed) === soundOf(target);
      const distance = marks.filter(isWrongLetter).length * (isAlike ? 1 : 4) + tildes / 100;
      return { reading: { typed, target, marks }, distance };
    }),
  );
  return readings.reduce((best, one) => (one.distance < best.distance ? one : best)).reading;
}

function kindOf(
  { typed, target, marks }: Reading,
  { answer, others = [] }: Wanted,
  lexicon?: Lexicon,
): Judgement['kind'] {
  const bare = withoutArticle(typed);
  const isOther = (same: (text: string) => string) =>
    others.some((other) => same(withoutArticle(plainText(other))) === same(bare));
  if (typed === '') return 'empty';
  if (typed === target) return 'right';
  if (isOther(String)) return 'also-fits';
  if (fold(typed) === fold(target)) return 'tilde';
  if (soundOf(typed) === soundOf(target)) return 'slip';
  if (isOther(fold)) return 'also-fits';
  if (lexicon?.accepts(fold(bare)))
    return isFormOf(bare, answer, lexicon) ? 'other-form' : 'other-word';
  return slipsIn(marks) <= slipsAllowed(target) ? 'slip' : 'wrong';
}

/** Judges a typed answer as a teacher would. Case, punctuation and an article make no difference. */
export function judge(text: string, wanted: Wanted, { tildes, lexicon }: JudgeOptions): Judgement {
  const given = plainText(text.slice(0, MAX_ANSWER_LENGTH));
  const answer = plainText(wanted.answer);
  const also = (wanted.also ?? []).map(plainText);
  // A list's article is judged apart, like any other.
  const targets = [answer, ...also.map(withoutArticle)];
  const isPlainlyRight = targets.includes(withoutArticle(given));
  const variantsOf = (target: string) => lexicon?.spellingOf(target)?.also ?? [];
  const reading = nearest(given, [
    ...targets,
    ...(isPlainlyRight ? [] : targets.flatMap(variantsOf)),
  ]);
  const kind = kindOf(reading, wanted, lexicon);
  const { articles = [] } = wanted;
  const isRecalled = kind === 'right' || kind === 'tilde';
  const [typedArticle] =
    reading.typed !== given && reading.target === answer ? articlesIn(given) : [];
  const isMismatch = isRecalled && typedArticle !== undefined && !articles.includes(typedArticle);
  return {
    kind,
    passes: kind === 'right' || (kind === 'tilde' && tildes === 'point-out'),
    ...reading,
    article: isMismatch ? (articles[0] ?? null) : null,
  };
}

/** Whether a word that was missed has now been typed as it is spelt. */
export const isRetyped = (text: string, wanted: Wanted, lexicon?: Lexicon): boolean =>
  judge(text, wanted, { tildes: 'count', lexicon }).passes;
