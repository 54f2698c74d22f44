import { isRetyped } from '../../core/asking/judge';
import type { Grade } from '../../core/learning/answers-and-marks';
import { answered, hinted, needsRetyping } from '../../core/learning/attempt';
import { myWord, nextReviewDay } from '../../core/learning/my-words';
import type { Course } from '../../core/learning/new-words';
import { questionFor } from '../../core/learning/question';
import { isDue } from '../../core/learning/schedule';
import { cardOf, graded, stepDone, without, type Sitting } from '../../core/learning/sitting';
import { remarksIn } from '../../core/learning/trails';
import type { ReviewAction, ReviewView, SittingSummary } from '../../core/learning/views';
import type { Lexicon } from '../../core/words/lexicon';
import type { Player } from '../players/player';
import type { Dealer } from './dealer';
import type { Notebook } from './notebook';
import { keepSitting } from './stored-sittings';
import type { Page } from './page';
import { stepView, type Turn } from './step-view';

export interface Desk {
  player: Player;
  notebook: Notebook;
  dealer: Dealer;
  lexicon: Lexicon;
  /** Greater each time. */
  nextTurn: () => number;
}

/** The sitting that is on screen. It is stored with every move, so a restart loses nothing. */
export class OpenedSitting {
  private turn: Turn | null = null;

  constructor(
    private current: Sitting,
    private readonly desk: Desk,
    page: Page,
  ) {
    this.turnOver(page);
  }

  get sitting(): Sitting {
    return this.current;
  }

  async act(number: number, action: ReviewAction): Promise<void> {
    const { turn } = this;
    if (turn?.number !== number || action.type === 'look') return;
    const isOver = await this.play(turn, action);
    if (isOver) this.turnOver(await this.desk.notebook.read());
    await this.desk.player.folder.saver.saveChanges();
  }

  /** For a word that has left the review. A new word that was only being shown gives way to another. */
  async drop(word: string): Promise<void> {
    const { turn, current, desk } = this;
    if (!current.steps.some((step) => step.word === word)) return;
    const page = await desk.notebook.read();
    const isShown = turn?.word === word && turn.task === 'show';
    const [substitute] = isShown ? await desk.dealer.newCards(page, 1, current.cards) : [];
    this.keep(without(current, word, substitute));
    if (turn?.word === word && !turn.grade) this.turnOver(page);
  }

  async view(): Promise<ReviewView> {
    const page = await this.desk.notebook.read();
    const { current, turn } = this;
    const head = { source: current.source, name: current.name };
    return turn
      ? { ...head, step: stepView(current, turn, page, this.desk.lexicon) }
      : { ...head, summary: await this.summary(page) };
  }

  /** True when the step is over. */
  private async play(turn: Turn, action: ReviewAction): Promise<boolean> {
    const text = action.type === 'answer' ? action.text : '';
    const card = cardOf(this.current, turn.word);
    if (turn.grade && needsRetyping(turn.judgement))
      return isRetyped(text, turn.question.wanted, this.desk.lexicon);
    if (turn.grade ?? turn.picked) return action.type === 'next';
    if (turn.task === 'type') {
      await this.type(turn, action);
    } else if (turn.task === 'choose' && card.choices?.includes(text)) {
      turn.picked = text;
      this.keep(stepDone(this.current, { wasConfused: text !== turn.word }));
    } else if (turn.task === 'show' && action.type === 'known') {
      await this.desk.notebook.choose(turn.word, 'known', card.listed);
      await this.drop(turn.word);
    } else if (turn.task === 'show' && action.type === 'next') {
      this.keep(stepDone(this.current));
      return true;
    }
    return false;
  }

  private async type(turn: Turn, action: ReviewAction): Promise<void> {
    const { current } = this;
    turn.judgement = null;
    if (action.type === 'giveUp') return this.grade(turn, 'wrong');
    if (action.type === 'hint')
      this.keep({ ...current, attempt: hinted(current.attempt, turn.question.wanted.answer) });
    if (action.type !== 'answer') return;
    const result = answered(current.attempt, action.text, turn.question, this.desk.lexicon);
    turn.judgement = result.judgement;
    if ('grade' in result) return this.grade(turn, result.grade);
    this.keep({ ...current, attempt: result.attempt });
  }

  private grade(turn: Turn, earned: Grade): Promise<void> {
    const { listed, wasConfused } = cardOf(this.current, turn.word);
    const isTaught = this.current.source.type === 'new' && !turn.isRepeat;
    const grade = isTaught && wasConfused && earned === 'right' ? 'helped' : earned;
    turn.grade = earned;
    this.keep(graded(this.current, grade));
    return this.desk.notebook.answer(turn.word, grade, { listed, isTaught });
  }

  private keep(sitting: Sitting): void {
    keepSitting(this.desk.player, (this.current = sitting));
  }

  private turnOver(page: Page): void {
    const [step] = this.current.steps;
    this.turn = null;
    if (!step) return;
    const { player, lexicon, nextTurn } = this.desk;
    const { word, listed, others, grade } = cardOf(this.current, step.word);
    const remarks = remarksIn(page.tracked(word).trail);
    const { showEnglish, studyPlan } = player.settings;
    const asked = { word, others, ...(listed ? { ...listed, note: remarks.note } : remarks) };
    this.turn = {
      ...step,
      number: nextTurn(),
      question: questionFor(asked, lexicon, showEnglish && studyPlan.isInEnglish),
      isRepeat: grade !== undefined,
      judgement: null,
    };
  }

  /** After a review, only for a player who has been learning new words and has today's to come. */
  private async course(page: Page): Promise<Course | null> {
    const { dealer, player } = this.desk;
    const { type } = this.current.source;
    if (type === 'new') return dealer.course(page);
    if (type === 'list' || !page.standings.some(({ taughtOn }) => taughtOn)) return null;
    const course = await dealer.course(page);
    return course.left > 0 && course.taughtToday < player.settings.studyPlan.perDay ? course : null;
  }

  private async summary(page: Page): Promise<SittingSummary> {
    const { dealer, lexicon } = this.desk;
    const { source, cards, since } = this.current;
    const { standings, day } = page;
    return {
      results: cards.flatMap(({ word, grade }) =>
        grade ? { word: myWord(page.tracked(word), lexicon, day), grade } : [],
      ),
      waiting:
        source.type === 'list'
          ? (await dealer.deal(source, page, since)).waiting
          : standings.filter((standing) => isDue(standing, day)).length,
      nextDay: nextReviewDay(standings, day),
      course: await this.course(page),
    };
  }
}
