import type { Choice } from '../../core/learning/answers-and-marks';
import { FRESH_ATTEMPT } from '../../core/learning/attempt';
import { findWords, myWord, overviewOf, type WordFilter } from '../../core/learning/my-words';
import { isTeachable, type Course } from '../../core/learning/new-words';
import { isDue } from '../../core/learning/schedule';
import {
  cardOf,
  sittingId,
  stepsFor,
  without,
  type Sitting,
  type Source,
} from '../../core/learning/sitting';
import type { ReviewAction, ReviewView } from '../../core/learning/views';
import type { StudyPlan } from '../../core/players/study-plan';
import type { Lexicon } from '../../core/words/lexicon';
import { whileAwaited } from '../files/slices';
import type { Clock } from '../play/clock';
import type { Player } from '../players/player';
import { SITTINGS } from '../store/kinds';
import { Dealer, type Supplies } from './dealer';
import { Notebook } from './notebook';
import { OpenedSitting, type Desk } from './opened-sitting';
import type { Page } from './page';
import { keepSitting } from './stored-sittings';

/** «Mis palabras», «Repasar» and «Aprender palabras nuevas», for one player. */
export class Learner {
  private readonly notebook: Notebook;
  private readonly desk: Desk;
  private opened: OpenedSitting | null = null;
  private working: Promise<unknown> = Promise.resolve();

  constructor(
    private readonly player: Player,
    private readonly lexicon: Lexicon,
    clock: Clock,
    supplies: Supplies,
  ) {
    const notebook = (this.notebook = new Notebook(player, lexicon, clock));
    const dealer = new Dealer(lexicon, supplies, () => player.settings.studyPlan);
    let turns = 0;
    this.desk = { player, notebook, dealer, lexicon, nextTurn: () => ++turns };
  }

  async countDue(): Promise<number> {
    const { standings, day } = await this.notebook.read();
    return standings.filter((standing) => isDue(standing, day)).length;
  }

  async overview() {
    const { standings, all, day } = await this.pageToShow();
    const lists = new Set<string>();
    for (const { trail } of all) {
      for (const event of trail) if ('list' in event && event.list) lists.add(event.list);
    }
    return { ...overviewOf(standings, day), lists: [...lists] };
  }

  /** With `hidesDue`, the words about to be asked are counted and not shown. */
  async find(filter: WordFilter, { limit = Infinity, hidesDue = false } = {}) {
    const { all, day } = await this.notebook.read();
    const found = findWords(all, filter, this.lexicon, day);
    const open = hidesDue ? found.filter(({ standing }) => !isDue(standing, day)) : found;
    const words = open.slice(0, limit).map((tracked) => myWord(tracked, this.lexicon, day));
    return { total: found.length, hidden: found.length - open.length, words };
  }

  async describe(word: string) {
    const page = await this.notebook.read();
    return myWord(page.tracked(page.keyFor(word)), this.lexicon, page.day);
  }

  async course(plan: StudyPlan): Promise<Course> {
    return this.desk.dealer.course(await this.pageToShow(), plan);
  }

  choose(word: string, choice: Choice): Promise<void> {
    return this.inTurn(async () => {
      await this.notebook.choose(word, choice);
      if (choice !== 'saved') await this.withdraw((await this.notebook.read()).keyFor(word));
    });
  }

  note(word: string, text: string): Promise<void> {
    return this.notebook.note(word, text.replace(/[\s\p{Cc}]+/gu, ' ').trim());
  }

  /** Continues the sitting of that source, if one is under way. `goesOn` keeps to the last one's pass. */
  startSitting(source: Source, goesOn = false): Promise<ReviewView> {
    return this.inTurn(() => this.open(source, goesOn));
  }

  act(turn: number, action: ReviewAction): Promise<ReviewView> {
    return this.inTurn(async () => {
      if (!this.opened) return this.open({ type: 'due' }, false);
      await this.opened.act(turn, action);
      return this.opened.view();
    });
  }

  /** Forgets a sitting under way. The answers given in it stay. */
  async abandon(source: Source): Promise<void> {
    const { folder } = this.player;
    (await folder.open(SITTINGS)).drop(sittingId(source));
    await folder.saver.saveChanges();
  }

  /** A long history is read in the background, and would pause for the very screen that needs it. */
  private pageToShow(): Promise<Page> {
    return whileAwaited(this.notebook.read());
  }

  private async open(source: Source, goesOn: boolean): Promise<ReviewView> {
    const { folder } = this.player;
    const [page, sittings] = await Promise.all([this.pageToShow(), folder.open(SITTINGS)]);
    const id = sittingId(source);
    const stored = sittings.get(id);
    let sitting = stored && (await this.stillWanted(stored, page));
    if (!sitting?.steps.length) {
      if (stored) await this.abandon(source);
      const stamp = folder.stamper.stamp();
      const last = this.opened?.sitting;
      const since = goesOn && last?.id === id ? last.since : stamp;
      const { cards, name } = await this.desk.dealer.deal(source, page, since);
      const steps = stepsFor(cards, source);
      sitting = { id, stamp, source, name, since, cards, steps, attempt: FRESH_ATTEMPT };
    }
    this.opened = new OpenedSitting(sitting, this.desk, page);
    return this.opened.view();
  }

  /** Meanwhile a word may have been recalled in another sitting or computer, or left its list. */
  private async stillWanted(sitting: Sitting, page: Page): Promise<Sitting> {
    const { source, steps } = sitting;
    const listed = source.type === 'list' && (await this.desk.dealer.wordsOf(source.id, page));
    const isWanted = (word: string) => {
      const { standing } = page.tracked(word);
      if (listed) return listed.has(word);
      const isToTeach = source.type === 'new' && !cardOf(sitting, word).grade;
      return isDue(standing, page.day) || (isToTeach && isTeachable(standing));
    };
    return steps.reduce((kept, { word }) => (isWanted(word) ? kept : without(kept, word)), sitting);
  }

  /** Takes a word out of every sitting. */
  private async withdraw(word: string): Promise<void> {
    const { folder } = this.player;
    const sittings = await folder.open(SITTINGS);
    await this.opened?.drop(word);
    for (const sitting of sittings.all) {
      if (sitting.steps.some((step) => step.word === word))
        keepSitting(this.player, without(sitting, word));
    }
    await folder.saver.saveChanges();
  }

  /** One move at a time: an Enter pressed twice must not answer twice. */
  private inTurn<Result>(task: () => Promise<Result>): Promise<Result> {
    const result = this.working.then(task);
    this.working = result.catch(() => undefined);
    return result;
  }
}
