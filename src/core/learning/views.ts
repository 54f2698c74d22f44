import type { Judgement } from '../asking/judge';
import type { Prompt } from '../asking/question';
import type { WriteFailure } from '../storage/notice';
import type { Day } from '../values/calendar';
import type { Grade } from './answers-and-marks';
import type { MyWord } from './my-words';
import type { Course } from './new-words';
import type { PromptKind } from './question';
import type { Source } from './sitting';

/** `look` changes nothing, and `known` is «Ya la sé» for a new word. */
export type ReviewAction =
  { type: 'answer'; text: string } | { type: 'hint' | 'giveUp' | 'next' | 'known' | 'look' };

export type PromptView = Prompt & { kind: PromptKind };

/** A new word, with its entry. */
export interface ShowView {
  task: 'show';
  word: MyWord;
}

export interface ChooseView {
  task: 'choose';
  prompt: PromptView;
  choices: string[];
  verdict: { picked: string; answer: string } | null;
}

export interface Verdict {
  grade: Grade;
  /** Null when the player gave up. */
  judgement: Judgement | null;
  answer: string;
  word: MyWord;
  mustRetype: boolean;
  /** Whether this sitting will ask it again. */
  comesAgain: boolean;
}

/** It holds the answer only in `verdict`, once that has been given. */
export interface TypeView {
  task: 'type';
  isRepeat: boolean;
  prompt: PromptView;
  slots: (string | null)[];
  hasHint: boolean;
  /** The word just typed, if it earned another try. */
  otherWord: Pick<Judgement, 'kind' | 'typed'> | null;
  verdict: Verdict | null;
}

export type StepView = (ShowView | ChooseView | TypeView) & {
  /** Rises with every step, so that input meant for an earlier one is dropped. */
  turn: number;
  /** The number of its word, from 1. */
  place: number;
  total: number;
  /** From 0 to 1. */
  progress: number;
};

export interface SittingSummary {
  /** Each with its first grade. */
  results: { word: MyWord; grade: Grade }[];
  /** How many are left for another sitting: of its list, or else of those that are due. */
  waiting: number;
  nextDay: Day | null;
  /** After new words, and after a review that today's new words may follow. */
  course: Course | null;
}

export interface SittingHead {
  source: Source;
  /** The name of its list. */
  name: string | null;
}

export type ReviewView = SittingHead & ({ step: StepView } | { summary: SittingSummary });

/** A sitting that can be continued. */
export interface OpenSitting extends SittingHead {
  done: number;
  total: number;
}

/** Here because both the screen and the exported files use them. */
export const STATUS_NAMES = { met: 'Vista', learning: 'Aprendiendo', known: 'Sabida' };

export const WORD_FORMATS = ['anki', 'csv'] as const;
export type WordFormat = (typeof WORD_FORMATS)[number];

export type WordExport = { words: number } | { cannotWrite: WriteFailure };
