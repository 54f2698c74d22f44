import type { ReviewAction } from '../../core/learning/attempt';
import { findWords, myWord, overviewOf, type WordFilter } from '../../core/learning/my-words';
import { keyOf } from '../../core/learning/key';
import type { Choice, WordBatch } from '../../core/learning/answers-and-marks';
import { isDue } from '../../core/learning/schedule';
import type { ReviewView } from '../../core/learning/views';
import type { Lexicon } from '../../core/words/lexicon';
import type { Clock } from '../play/clock';
import type { Player } from '../players/player';
import { Notebook, trackedIn } from './notebook';
import { Sitting } from './sitting';

/** «Mis palabras» and «Repasar», for one player. */
export class Learner {
  private readonly notebook: Notebook;
  private sitting: Sitting | null = null;

  constructor(
    player: Player,
    private readonly lexicon: Lexicon,
    clock: Clock,
  ) {
    this.notebook = new Notebook(player, clock);
  }

  /** Needs no dictionary. */
  async countDue(): Promise<number> {
    const { standings, day } = await this.notebook.read();
    return standings.filter((standing) => isDue(standing, day)).length;
  }

  async overview() {
    const { standings, words, day } = await this.notebook.read();
    const lists = new Set<string>();
    for (const { trail } of words.values()) {
      for (const event of trail) if ('list' in event && event.list) lists.add(event.list);
    }
    return { ...overviewOf(standings, day), lists: [...lists] };
  }

  async find(filter: WordFilter, limit = Infinity) {
    const { words, day } = await this.notebook.read();
    const found = findWords([...words.values()], filter, this.lexicon, day);
    const shown = found.slice(0, limit).map((tracked) => myWord(tracked, this.lexicon, day));
    return { total: found.length, words: shown };
  }

  async describe(word: string) {
    const page = await this.notebook.read();
    return myWord(trackedIn(page, keyOf(word)), this.lexicon, page.day);
  }

  choose(word: string, choice: Choice): Promise<void> {
    return this.notebook.choose(keyOf(word), choice);
  }

  note(word: string, text: string): Promise<void> {
    return this.notebook.note(keyOf(word), text.replace(/[\s\p{Cc}]+/gu, ' ').trim());
  }

  async startSitting(batch: WordBatch | null): Promise<ReviewView> {
    const chosen = batch && (await this.notebook.enlist(batch));
    this.sitting = new Sitting(this.notebook, this.lexicon, chosen, await this.notebook.read());
    return this.sitting.view();
  }

  async act(turn: number, action: ReviewAction): Promise<ReviewView> {
    const { sitting } = this;
    if (!sitting) return this.startSitting(null);
    await sitting.act(turn, action);
    return sitting.view();
  }
}
