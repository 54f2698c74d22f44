import type { WriteFailure } from '../storage/notice';
import type { Day } from '../values/calendar';
import type { Outcome } from './attempt';
import type { MyWord } from './my-words';
import type { Prompt } from './question';
import type { Grade } from './answers-and-marks';

/** It holds the answer only in `verdict`, once that has been given. */
export interface QuestionView {
  /** Rises with every question, so that input meant for an earlier one is dropped. */
  turn: number;
  /** How many words of the sitting are settled. */
  done: number;
  total: number;
  isRepeat: boolean;
  prompt: Prompt;
  slots: (string | null)[];
  hasHint: boolean;
  otherWord: string | null;
  verdict: (Outcome & { answer: string; word: MyWord }) | null;
}

export interface SittingSummary {
  /** Each with its first grade. */
  results: { word: MyWord; grade: Grade }[];
  /** How many are left for another sitting today. */
  waiting: number;
  nextDay: Day | null;
}

export type ReviewView = { question: QuestionView } | { summary: SittingSummary };

/** Here because both the screen and the exported files use them. */
export const STATUS_NAMES = { met: 'Vista', learning: 'Aprendiendo', known: 'Sabida' };

export const WORD_FORMATS = ['anki', 'csv'] as const;
export type WordFormat = (typeof WORD_FORMATS)[number];

export type WordExport = { words: number } | { cannotWrite: WriteFailure };
