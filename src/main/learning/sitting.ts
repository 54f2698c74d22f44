import {
  advance,
  attemptAt,
  hasHint,
  slotsOf,
  type Attempt,
  type ReviewAction,
} from '../../core/learning/attempt';
import { myWord, nextReviewDay } from '../../core/learning/my-words';
import { questionFor } from '../../core/learning/question';
import type { Grade } from '../../core/learning/answers-and-marks';
import { planChosen, planDue } from '../../core/learning/sitting';
import type { ReviewView } from '../../core/learning/views';
import type { Lexicon } from '../../core/words/lexicon';
import { trackedIn, type Notebook, type Page } from './notebook';

/** One sitting of the review. It is never stored: each answer is, as it is given. */
export class Sitting {
  /** The words still to come after the current one. */
  private queue: string[];
  private readonly total: number;
  private readonly firstGrades = new Map<string, Grade>();
  private attempt: Attempt | null = null;
  private isRepeat = false;
  private turn = 0;

  /** With `chosen` it asks those words, and otherwise the ones that are due. */
  constructor(
    private readonly notebook: Notebook,
    private readonly lexicon: Lexicon,
    private readonly chosen: readonly string[] | null,
    page: Page,
  ) {
    this.queue = this.plan(page).words;
    this.total = this.queue.length;
    this.askNext(page);
  }

  async act(turn: number, action: ReviewAction): Promise<void> {
    const page = await this.notebook.read();
    const before = this.attempt;
    if (!before || turn !== this.turn) return;
    if (before.outcome) {
      if (action.type === 'next') this.askNext(page);
      return;
    }
    const { question, outcome } = (this.attempt = advance(before, action, this.lexicon));
    if (!outcome) return;
    if (!this.isRepeat) this.firstGrades.set(question.word, outcome.grade);
    if (outcome.grade === 'wrong') this.queue.push(question.word);
    await this.notebook.answer(question.word, outcome.grade);
  }

  async view(): Promise<ReviewView> {
    const page = await this.notebook.read();
    const described = (word: string) => myWord(trackedIn(page, word), this.lexicon, page.day);
    const { attempt, turn, total, isRepeat } = this;
    if (!attempt) {
      const results = [...this.firstGrades].map(([word, grade]) => ({
        word: described(word),
        grade,
      }));
      const nextDay = nextReviewDay(page.standings, page.day);
      return { summary: { results, waiting: this.plan(page).waiting, nextDay } };
    }
    const { question, outcome, otherWord } = attempt;
    return {
      question: {
        ...{ turn, total, isRepeat, otherWord },
        done: total - this.queue.length - (outcome ? 0 : 1),
        prompt: question.prompt,
        slots: slotsOf(attempt),
        hasHint: hasHint(attempt),
        verdict: outcome && { ...outcome, answer: question.answer, word: described(question.word) },
      },
    };
  }

  private plan(page: Page) {
    const chosen = this.chosen?.map((word) => trackedIn(page, word).standing);
    return chosen ? planChosen(chosen, page.day) : planDue(page.standings, page.day);
  }

  private askNext(page: Page): void {
    // «Ya la sé» may have taken a word out meanwhile.
    const [word, ...rest] = this.queue.filter((each) => trackedIn(page, each).standing.due);
    this.queue = rest;
    this.turn++;
    this.isRepeat = word !== undefined && this.firstGrades.has(word);
    this.attempt = word
      ? attemptAt(questionFor(word, trackedIn(page, word).trail, this.lexicon))
      : null;
  }
}
