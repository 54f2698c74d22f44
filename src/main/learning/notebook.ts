import { randomUUID } from 'node:crypto';
import type { Answer, Choice, Grade, Listed, Mark } from '../../core/learning/answers-and-marks';
import { meetingsIn, notesIn, remarksIn, type WordEvent } from '../../core/learning/trails';
import { areSame } from '../../core/values/order';
import type { Lexicon } from '../../core/words/lexicon';
import { today, type Clock } from '../play/clock';
import type { Player } from '../players/player';
import { ANSWERS, MARKS } from '../store/kinds';
import { Page } from './page';

interface Derived {
  from: unknown[];
  page: Promise<Page>;
  made?: Page;
}

/**
 * A player's answers and marks, and what follows from them and from the games. What is written
 * here replays only its own word; a game, an import or a new day has the page made again.
 */
export class Notebook {
  private met: { from: unknown[]; events: WordEvent[] } | undefined;
  private derived: Derived | undefined;

  constructor(
    private readonly player: Player,
    private readonly lexicon: Lexicon,
    private readonly clock: Clock,
  ) {}

  async read(): Promise<Page> {
    const { games, folder } = this.player;
    const [answers, marks] = await Promise.all([
      folder.open(ANSWERS),
      folder.open(MARKS),
      games.ready(),
    ]);
    const from = this.sources();
    if (!this.derived || !areSame(from, this.derived.from)) {
      const events = [...this.meetings(), ...marks.all, ...answers.all];
      const page = Page.of(events, today(this.clock), this.lexicon, this.derived?.made);
      const derived: Derived = { from, page: page.then((made) => (derived.made = made)) };
      this.derived = derived;
    }
    return this.derived.page;
  }

  /** `listed` is copied in unless the word has it already, so that its clue outlives the list. */
  answer(
    word: string,
    grade: Grade,
    how: { listed?: Listed; isTaught?: boolean } = {},
  ): Promise<void> {
    return this.write((page) => [
      ...this.listing(page, word, how.listed),
      ...(how.isTaught ? [{ ...this.head(word), type: 'taught' as const }] : []),
      { ...this.head(word), grade },
    ]);
  }

  choose(word: string, type: Choice, listed?: Listed): Promise<void> {
    return this.write((page) => {
      const key = page.keyFor(word, listed);
      return [...this.listing(page, key, listed), { ...this.head(key), type }];
    });
  }

  note(word: string, text: string): Promise<void> {
    return this.write((page) => {
      const key = page.keyFor(word);
      const { trail } = page.tracked(key);
      if (text === remarksIn(trail).note) return [];
      const replaces = notesIn(trail).map(({ id }) => id);
      return [{ ...this.head(key), type: 'note', text, replaces }];
    });
  }

  private listing(page: Page, word: string, listed?: Listed): Mark[] {
    if (!listed) return [];
    const { standing, trail } = page.tracked(word);
    const partsOf = ({ written, clue, list }: Listed) => [written, clue, list];
    const isThere =
      standing.status !== 'met' && areSame(partsOf(listed), partsOf(remarksIn(trail)));
    return isThere ? [] : [{ ...this.head(word), type: 'listed', ...listed }];
  }

  /** Reads first, since a new stamp must pass those of the records that it overrules. */
  private async write(recordsFor: (page: Page) => (Answer | Mark)[]): Promise<void> {
    const { folder } = this.player;
    const page = await this.read();
    const { derived } = this;
    const isCurrent = page === derived?.made && areSame(this.sources(), derived.from);
    const records = recordsFor(page);
    for (const item of records) {
      if ('grade' in item) folder.collection(ANSWERS).absorb({ item });
      else folder.collection(MARKS).absorb({ item });
    }
    if (isCurrent && records.every((record) => page.append(record))) derived.from = this.sources();
    await folder.saver.saveChanges();
  }

  private sources(): unknown[] {
    const { folder } = this.player;
    const revisions = [folder.collection(ANSWERS).revision, folder.collection(MARKS).revision];
    return [today(this.clock), this.meetings(), ...revisions];
  }

  private meetings(): WordEvent[] {
    const { games, profile, summary } = this.player;
    const from = [games.finished, profile.chosen.aliases];
    if (!this.met || !areSame(from, this.met.from))
      this.met = { from, events: meetingsIn(games.finished, summary) };
    return this.met.events;
  }

  private head(word: string) {
    return { id: randomUUID(), ...this.player.folder.stamper.now(), day: today(this.clock), word };
  }
}
