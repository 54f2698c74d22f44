import type * as v from 'valibot';
import type { TurnView } from '../../lists/list-turn';
import type { Untimed } from '../../play/record';
import type { Miss } from '../../spelling/item';
import type { ActionSchema, MoveSchema, RequestSchema, SetupSchema } from './schema';

export type Request = v.InferOutput<typeof RequestSchema>;
export type Setup = v.InferOutput<typeof SetupSchema>;
export type Source = Request['source'];
export type Practice = Exclude<Source, { kind: 'list' }>;

export interface Answer {
  /** An index into the set-up's items. */
  item: number;
  typed: string;
  isRight: boolean;
  broken: string[];
}

export interface State {
  setup: Setup;
  /** The items still to be asked, the current one first. */
  queue: number[];
  answers: Answer[];
  /** The last answer was a miss, and the word has yet to be typed again. */
  isCopying: boolean;
  isGivenUp: boolean;
}

/** Its texts have a `GAP` where the word, or a part of it, is hidden. */
export interface Asked {
  masked: string;
  /** The kind of each gap. */
  doubts: string[];
  /** What a gap between words that sound alike chooses from, in alphabetical order. */
  alikes: string[];
  sentence: string | null;
  /** The word's definition, where it has no sentence. */
  meaning: { text: string; isOfHeadword: boolean } | null;
  clue: { text: string; isShown: boolean } | null;
  /** Only in a dictation, whose word is to be heard, or glimpsed. */
  dictated: { word: string; sentence: string | null } | null;
  isAgain: boolean;
}

export interface WordResult {
  word: string;
  /** Its first answer. Null if it was never asked. */
  isRight: boolean | null;
}

export interface View {
  game: 'ortografia';
  /** Null for a list. */
  practice: Practice | null;
  list: TurnView | null;
  isDictated: boolean;
  /** Rises with every move. */
  step: number;
  /** Each word's first answer, so far. */
  firsts: (boolean | null)[];
  current: number | null;
  asked: Asked | null;
  miss: Miss | null;
  /** The word that has just been written right, perhaps in a spelling that is seldom used. */
  done: { word: string; wasCopied: boolean; wasRare: boolean } | null;
  /** Null until the round is over. */
  results: WordResult[] | null;
}

export interface Ortografia {
  request: Request;
  setup: Setup;
  action: v.InferOutput<typeof ActionSchema>;
  move: Untimed<v.InferOutput<typeof MoveSchema>>;
  state: State;
  view: View;
  refusal: { reason: 'no-words' | 'no-answer' | 'only-the-gap' | 'copy-differs' };
  tasks: object;
}
