import * as v from 'valibot';
import { accept, refuse, type Decision } from '../../../values/decision';
import { PUZZLE_TRIES } from '../../../tiles/puzzle';
import { textUpTo } from '../../../values/schema-parts';
import { fold, normalize, SPELLED_WORD } from '../../../words/letters';
import { isWordLength, type Lexicon } from '../../../words/lexicon';

export const MAX_GAME_TEXT = 2000;

/** A game played elsewhere, as it was typed or pasted. */
export const OtherGameSchema = v.object({
  guesses: textUpTo(MAX_GAME_TEXT),
  answer: textUpTo(MAX_GAME_TEXT),
  hard: v.boolean(),
  /** Another game may accept words that this one does not. */
  trustsWords: v.boolean(),
});
export type OtherGame = v.InferOutput<typeof OtherGameSchema>;

export type OtherGameRefusal =
  | { reason: 'no-guesses' | 'only-colours' | 'no-answer' | 'several-answers' }
  | { reason: 'too-many-guesses'; limit: number }
  | { reason: 'not-spanish' | 'answer-length' | 'after-the-answer'; word: string }
  | { reason: 'guess-length'; word: string; length: number }
  | { reason: 'unknown-words'; words: string[] };

const ADDRESS = /https?:\/\/\S+/g;
/** «4/6» or «X/6», in the heading of a shared result or after a guess. */
const SCORE = /(?<![\p{L}\d])([\dx])\/(\d)/u;
/** «Intento 2:», «1.º». */
const NUMBERING = /^\s*intento\s*\d+|[ºª]/gm;
const SQUARES = /[🟩🟨⬛⬜🟧🟦🟠🔷]/u;

interface Line {
  words: string[];
  /** The try that its score names. */
  scoredTry: number | null;
}

function linesIn(text: string): Line[] {
  const lines = normalize(text).replace(ADDRESS, '').replace(NUMBERING, '').split('\n');
  return lines.map((line) => {
    const [, tries, allowed] = SCORE.exec(line) ?? [];
    return {
      words: line.replace(SCORE, ' ').match(/\p{L}+/gu) ?? [],
      scoredTry: tries ? Number(tries === 'x' ? allowed : tries) : null,
    };
  });
}

function answersIn(text: string): string[] {
  const lines = linesIn(text);
  const unscored = lines.flatMap(({ words, scoredTry }) => (scoredTry === null ? words : []));
  return unscored.length > 0 ? unscored : lines.flatMap(({ words }) => words);
}

/** A board copied from a page gives its letters one by one, and a list may end in «y». */
function asGuesses(words: string[], length: number): string[] {
  if (words.some((word) => word.length > 1)) return words.filter((word) => word !== 'y');
  return words.join('').match(new RegExp(`.{1,${length}}`, 'gu')) ?? [];
}

/** A line with a score is a heading, unless it has the answer or ends on the try that it names. */
function guessesIn(text: string, answer = ' '): string[] {
  const { length } = answer;
  const lines = linesIn(text).filter(({ words }) => words.length > 0);
  const scored = lines.filter(({ scoredTry }) => scoredTry !== null);
  const kept: string[] = [];
  const holdsGuesses = (line: Line) => {
    const own = asGuesses(line.words, length).map(fold);
    if (own.some((word) => word.length !== length)) return false;
    if (own.includes(fold(answer))) return true;
    const isAboveTheRest = scored.length === 1 && line !== lines.at(-1) && kept.length === 0;
    return !isAboveTheRest && asGuesses(kept, length).length + own.length === line.scoredTry;
  };
  for (const line of lines) {
    if (line.scoredTry === null || holdsGuesses(line)) kept.push(...line.words);
  }
  return asGuesses(kept, length);
}

/** The answer as it was spelt, and the guesses folded. */
export function readOtherGame(
  game: OtherGame,
  lexicon: Pick<Lexicon, 'accepts'>,
): Decision<{ answer: string; guesses: string[] }, OtherGameRefusal> {
  const [answer, ...others] = answersIn(game.answer);
  const typed = guessesIn(game.guesses, answer);
  if (typed.length === 0) {
    return refuse({ reason: SQUARES.test(game.guesses) ? 'only-colours' : 'no-guesses' });
  }
  if (!answer) return refuse({ reason: 'no-answer' });
  if (others.length > 0) return refuse({ reason: 'several-answers' });
  const foreign = [answer, ...typed].find((word) => !SPELLED_WORD.test(word));
  if (foreign) return refuse({ reason: 'not-spanish', word: foreign });
  const { length } = answer;
  if (!isWordLength(length)) return refuse({ reason: 'answer-length', word: answer });
  const misfit = typed.find((word) => word.length !== length);
  if (misfit) return refuse({ reason: 'guess-length', word: misfit, length });
  if (typed.length > PUZZLE_TRIES.max) {
    return refuse({ reason: 'too-many-guesses', limit: PUZZLE_TRIES.max });
  }
  const guesses = typed.map(fold);
  const hit = guesses.indexOf(fold(answer));
  const extra = hit >= 0 ? typed[hit + 1] : undefined;
  if (extra) return refuse({ reason: 'after-the-answer', word: extra });
  const words = [...new Set([...guesses, fold(answer)])].filter((word) => !lexicon.accepts(word));
  if (words.length > 0 && !game.trustsWords) return refuse({ reason: 'unknown-words', words });
  return accept({ answer, guesses });
}
