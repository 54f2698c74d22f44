import {
  isOnlyLookedAt,
  isOver,
  isPlayedOnce,
  isWorthKeeping,
  slotOf,
} from '../../core/any-game/games';
import { inOrderPlayed } from '../../core/play/game-order';
import { mergeGames, otherWaysOf, standingGames } from '../../core/any-game/merge';
import type { Game } from '../../core/play/record';
import { areSame } from '../../core/values/order';
import type { Collection } from './collection';
import { HISTORY, UNFINISHED } from './kinds';
import type { RecordFolder } from './record-folder';

/** What follows from the games that are over. A move in another game leaves it as it is. */
interface Ended {
  from: readonly unknown[];
  over: Game[];
  finished: Game[];
  /** The finished ones that are played once. */
  occasions: Game[];
  /** In the history, though not over. */
  setAside: Game[];
}

interface Sorted {
  from: readonly unknown[];
  ended: Ended;
  notOver: Game[];
  unfinished: Game[];
}

/** A player's games. The unfinished ones have a small file of their own, so the menu reads no history. */
export class GameLog {
  private readonly history: Collection<Game>;
  private readonly current: Collection<Game>;
  private sorted: Sorted | undefined;
  private loading: Promise<void> | undefined;

  constructor(private readonly folder: RecordFolder) {
    this.history = folder.collection(HISTORY);
    this.current = folder.collection(UNFINISHED);
  }

  /** Reads the unfinished games. */
  open(): Promise<void> {
    return this.current.ready();
  }

  /** Reads the latest finished games too, and goes on to the rest in the background. */
  async recent(): Promise<void> {
    void this.ready();
    await Promise.all([this.open(), this.history.recent()]);
  }

  /** Reads every game, and files away any that had finished when the app last stopped. */
  ready(): Promise<void> {
    return (this.loading ??= Promise.all([this.open(), this.history.ready()]).then(() =>
      this.fileAway(),
    ));
  }

  /** Oldest first, and one to each occasion that is played once. */
  get finished(): readonly Game[] {
    return this.sort().ended.finished;
  }

  /** The latest first. */
  get unfinished(): readonly Game[] {
    return this.sort().unfinished;
  }

  /** The unfinished games that the player is shown. */
  get begun(): readonly Game[] {
    return this.unfinished.filter((game) => !isOnlyLookedAt(game));
  }

  get isRead(): boolean {
    return this.loading !== undefined;
  }

  /** Whether `finished` has every game yet, and not only the latest. */
  get isWhole(): boolean {
    return this.history.isLoaded;
  }

  /** Every stored game, oldest first, whether or not it counts. */
  get all(): readonly Game[] {
    const { ended, notOver } = this.sort();
    // An unfinished game is saved again with no move, so its stamp says nothing of its day.
    return [...ended.over, ...notOver];
  }

  /** The finished games, oldest first, and those that another computer's result stands for. */
  get past(): { game: Game; isSetAside: boolean }[] {
    const [finished, open] = [new Set(this.finished), new Set(this.unfinished)];
    return this.all.flatMap((game) => [
      ...otherWaysOf(game).map((other) => ({ game: other, isSetAside: true })),
      ...(open.has(game) || !isWorthKeeping(game)
        ? []
        : [{ game, isSetAside: !finished.has(game) }]),
    ]);
  }

  get(id: string): Game | undefined {
    const [past, current] = [this.history.get(id), this.current.get(id)];
    return past && current ? mergeGames(past, current) : (past ?? current);
  }

  /** The game itself or, if it is set aside, the one that stands for its occasion. */
  standingFor(game: Game): Game {
    if (!isPlayedOnce(game)) return game;
    const slot = slotOf(game);
    const stands = (other: Game) => isPlayedOnce(other) && slotOf(other) === slot;
    return this.unfinished.find(stands) ?? this.finished.find(stands) ?? game;
  }

  /** A finished game is saved like any move first: the history may be unread, or out of reach. */
  async save({ record: { moves, ...head }, state }: Game): Promise<void> {
    const game = { record: { ...head, ...this.folder.stamper.now(), moves }, state };
    await this.current.put(game);
    if (isOver(game) && this.history.isLoaded) await this.move(this.current, this.history, isOver);
  }

  discard(id: string): void {
    this.current.drop(id);
    void this.folder.saver.saveChanges();
  }

  /** What is set aside goes to the history too: the first menu could not tell without reading that. */
  async fileAway(): Promise<void> {
    const openIds = () => new Set(this.unfinished.map(({ record }) => record.id));
    let open = openIds();
    await this.move(this.history, this.current, ({ record }) => open.has(record.id));
    open = openIds();
    await this.move(this.current, this.history, ({ record }) => !open.has(record.id));
  }

  /** A game leaves the one file only once it is safe in the other. */
  private async move(from: Collection<Game>, to: Collection<Game>, goes: (game: Game) => boolean) {
    const going = from.all.map((game) => this.get(game.record.id) ?? game).filter(goes);
    if (going.length === 0 || to.isOutOfReach) return;
    for (const item of going) to.absorb({ item });
    await this.folder.saver.saveChanges();
    if (!to.isSaved) return;
    for (const { record } of going) from.drop(record.id);
    await this.folder.saver.saveChanges();
  }

  private sort(): Sorted {
    const from = [this.history.all, this.current.all, this.folder.stamper.today];
    if (this.sorted && areSame(from, this.sorted.from)) return this.sorted;
    const current = this.current.all.map((game) => this.get(game.record.id) ?? game);
    const ended = this.endedWith(current.filter(isOver));
    const notOver = [
      ...ended.setAside.filter(({ record }) => !this.current.get(record.id)),
      ...current.filter((game) => !isOver(game)),
    ];
    const unfinished = standingGames([...ended.occasions, ...notOver])
      .filter((game) => !isOver(game))
      .sort((one, other) => other.record.stamp - one.record.stamp);
    return (this.sorted = { from, ended, notOver, unfinished });
  }

  /** `unfiled` are over, and still in the small file. */
  private endedWith(unfiled: Game[]): Ended {
    const { today } = this.folder.stamper;
    const { all } = this.history;
    const from = [all, today, ...unfiled];
    if (this.sorted && areSame(from, this.sorted.ended.from)) return this.sorted.ended;
    const filed = all.filter((game) => isOver(game) && !this.current.get(game.record.id));
    const over = inOrderPlayed([...filed, ...unfiled], today);
    const finished = standingGames(over);
    const setAside = all.filter((game) => !isOver(game));
    return { from, over, finished, occasions: finished.filter(isPlayedOnce), setAside };
  }
}
