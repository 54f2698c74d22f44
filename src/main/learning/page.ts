import type { Listed } from '../../core/learning/answers-and-marks';
import { keyOf } from '../../core/learning/key';
import type { TrackedWord } from '../../core/learning/my-words';
import { standingOf, type Standing } from '../../core/learning/schedule';
import { trailsOf, type WordEvent } from '../../core/learning/trails';
import type { Day } from '../../core/values/calendar';
import { timeline } from '../../core/values/timeline';
import { areSame } from '../../core/values/order';
import type { Lexicon } from '../../core/words/lexicon';
import { inSlices } from '../files/slices';

const hasClue = (event: WordEvent) => 'clue' in event && Boolean(event.clue);

/** Every word of a player's, on one day. */
export class Page {
  private readonly words = new Map<string, TrackedWord>();
  /** The forms whose events are on their headword's trail. */
  private readonly forms = new Set<string>();
  /** The computers whose latest events had a wrong clock. Their next one tells when those were. */
  private readonly inDoubt = new Set<string | undefined>();
  private headwords: Set<string> | undefined;

  private constructor(
    readonly day: Day,
    private readonly lexicon: Lexicon,
  ) {}

  /** Replays only the words that have changed since an `earlier` page of the same day. */
  static async of(events: WordEvent[], day: Day, lexicon: Lexicon, earlier?: Page): Promise<Page> {
    const page = new Page(day, lexicon);
    page.headwords = earlier?.headwords;
    // A wrong clock shows against all that the player did, and seldom against one word's events.
    const ordered = timeline(events, day);
    for (const { between, origin } of ordered)
      if (between?.before === null) page.inDoubt.add(origin);

    const clued = new Set(events.filter(hasClue).map(({ word }) => word));
    const keys = new Map<string, string>();
    await inSlices(new Set(events.map(({ word }) => word)), (word) => {
      keys.set(word, clued.has(word) ? word : page.headwordOf(word));
      if (keys.get(word) !== word) page.forms.add(word);
    });

    await inSlices(trailsOf(ordered, keys), ([word, trail]) => {
      const known = earlier?.day === day ? earlier.words.get(word) : undefined;
      const isCurrent = known && areSame(trail, known.trail);
      page.words.set(word, isCurrent ? known : { trail, standing: standingOf(word, trail, day) });
    });
    return page;
  }

  get all(): TrackedWord[] {
    return [...this.words.values()];
  }

  get standings(): Standing[] {
    return this.all.map(({ standing }) => standing);
  }

  /** «comimos» is reviewed as «comer», unless a list gave it a clue of its own. */
  keyFor(text: string, listed?: Listed): string {
    const word = keyOf(text);
    return listed?.clue || this.words.has(word) ? word : this.headwordOf(word);
  }

  /** A word that the player has never met has an empty trail. */
  tracked(word: string): TrackedWord {
    return this.words.get(word) ?? { trail: [], standing: standingOf(word, [], this.day) };
  }

  /** Takes in what has just happened here. False if that bears on other words too. */
  append(event: WordEvent): boolean {
    const { word, day, origin } = event;
    if (day !== this.day || this.inDoubt.has(origin) || this.forms.has(word)) return false;
    const trail = [...this.tracked(word).trail, event];
    this.words.set(word, { trail, standing: standingOf(word, trail, day) });
    return true;
  }

  /** Nearly every word is a headword, which is told without reading any definition. */
  private headwordOf(word: string): string {
    this.headwords ??= new Set(this.lexicon.byUse());
    return this.headwords.has(word) ? word : (this.lexicon.meaning(word)?.word ?? word);
  }
}
