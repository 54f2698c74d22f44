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
/** The heading of a shared result, such as «Palabra #12 4/6». */
const SCORE_LINE = /^.*(?<![\p{L}\d])[\dx]\/\d.*$/gmu;
/** «Intento 2:», «1.º». */
const NUMBERING = /^\s*intento\s*\d+|[ºª]/gm;
const SQUARES = /[🟩🟨⬛⬜🟧🟦🟠🔷]/u;

function wordsIn(text: string): string[] {
  const bare = normalize(text).replace(ADDRESS, '').replace(SCORE_LINE, '').replace(NUMBERING, '');
  return bare.match(/\p{L}+/gu) ?? [];
}

/** A board copied from a page gives its letters one by one, and a list may end in «y». */
function guessesIn(text: string, length: number): string[] {
  const words = wordsIn(text);
  if (words.some((word) => word.length > 1)) return words.filter((word) => word !== 'y');
  return words.join('').match(new RegExp(`.{1,${length}}`, 'gu')) ?? [];
}

/** The answer as it was spelt, and the guesses folded. */
export function readOtherGame(
  game: OtherGame,
  lexicon: Pick<Lexicon, 'accepts'>,
): Decision<{ answer: string; guesses: string[] }, OtherGameRefusal> {
  const [answer, ...others] = wordsIn(game.answer);
  const typed = guessesIn(game.guesses, answer?.length ?? 1);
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
