import { randomUUID } from 'node:crypto';
import type { TrackedWord } from '../../core/learning/my-words';
import { keyOf } from '../../core/learning/key';
import type { Choice, Grade, Mark, WordBatch } from '../../core/learning/answers-and-marks';
import { standingOf, type Standing } from '../../core/learning/schedule';
import {
  meetingsIn,
  notesIn,
  remarksIn,
  trailsOf,
  type Trail,
  type WordEvent,
} from '../../core/learning/trails';
import type { Day } from '../../core/values/calendar';
import { inSlices } from '../files/slices';
import { today, type Clock } from '../play/clock';
import type { Player } from '../players/player';
import { ANSWERS, MARKS } from '../store/kinds';

/** Every word of a player's, on one day. */
export interface Page {
  day: Day;
  words: ReadonlyMap<string, TrackedWord>;
  standings: readonly Standing[];
}

const areSame = (one: readonly unknown[], other: readonly unknown[] | undefined) =>
  one.length === other?.length && one.every((item, index) => item === other[index]);

/** A player's answers and marks, and what follows from them and from the games. */
export class Notebook {
  private met: { from: unknown[]; events: WordEvent[] } | undefined;
  private derived: { from: unknown[]; page: Promise<Page> } | undefined;
  private last: Page | undefined;

  constructor(
    private readonly player: Player,
    private readonly clock: Clock,
  ) {}

  async read(): Promise<Page> {
    const { games, folder } = this.player;
    const [answers, marks] = await Promise.all([
      folder.open(ANSWERS),
      folder.open(MARKS),
      games.ready(),
    ]);
    const played = [games.finished, this.player.profile.chosen.aliases];
    if (!this.met || !areSame(played, this.met.from)) {
      this.met = { from: played, events: meetingsIn(games.finished, this.player.summary) };
    }
    const day = today(this.clock);
    const logs = [this.met.events, marks.all, answers.all];
    if (!this.derived || !areSame([day, ...logs], this.derived.from)) {
      this.derived = { from: [day, ...logs], page: this.derive(trailsOf(logs.flat(), day), day) };
    }
    return this.derived.page;
  }

  answer(word: string, grade: Grade): Promise<void> {
    return this.player.folder.collection(ANSWERS).put({ ...this.head(word), grade });
  }

  async choose(word: string, type: Choice): Promise<void> {
    // Its stamp must pass those of the records that it overrules, so they are read first.
    await this.read();
    await this.mark([{ ...this.head(word), type }]);
  }

  async note(word: string, text: string): Promise<void> {
    const { trail } = trackedIn(await this.read(), word);
    if (text === remarksIn(trail).note) return;
    const replaces = notesIn(trail).map(({ id }) => id);
    await this.mark([{ ...this.head(word), type: 'note', text, replaces }]);
  }

  /** Copies a list's entries in, and returns their words. Sending it again changes nothing. */
  async enlist({ name: list, entries }: WordBatch): Promise<string[]> {
    const page = await this.read();
    const byWord = new Map(entries.map((entry) => [keyOf(entry.word), entry]));
    const news = [...byWord].flatMap(([word, { written, clue }]): Mark[] => {
      const { standing, trail } = trackedIn(page, word);
      const held = remarksIn(trail);
      const isThere =
        standing.status !== 'met' &&
        areSame([written, clue, list], [held.written, held.clue, held.list]);
      return isThere ? [] : [{ ...this.head(word), type: 'listed', written, clue, list }];
    });
    await this.mark(news);
    return [...byWord.keys()];
  }

  private mark(marks: Mark[]): Promise<void> {
    return this.player.folder.collection(MARKS).put(...marks);
  }

  private head(word: string) {
    return { id: randomUUID(), ...this.player.folder.stamper.now(), day: today(this.clock), word };
  }

  /** Replays only the words that have changed. */
  private async derive(trails: Map<string, Trail>, day: Day): Promise<Page> {
    const earlier = this.last?.day === day ? this.last.words : undefined;
    const words = new Map<string, TrackedWord>();
    await inSlices(trails, ([word, trail]) => {
      const known = earlier?.get(word);
      const isCurrent = known && areSame(trail, known.trail);
      words.set(word, isCurrent ? known : { trail, standing: standingOf(word, trail, day) });
    });
    const standings = [...words.values()].map(({ standing }) => standing);
    return (this.last = { day, words, standings });
  }
}

/** A word that the player has never met has an empty trail. */
export const trackedIn = ({ words, day }: Page, word: string): TrackedWord =>
  words.get(word) ?? { trail: [], standing: standingOf(word, [], day) };
