import { parseRecord } from '../../core/play/game-schemas';
import { replay, statusOf, type Game } from '../../core/play/games';
import type { RecordFile } from './record-file';

/** The finished games. Its file is only ever appended to, unless it is found damaged. */
export class History {
  private readonly byId = new Map<string, Game>();
  private unsaved: Game[] = [];
  private loading: Promise<void> | undefined;

  constructor(private readonly file: RecordFile) {}

  /** Reads the file on the first call. The other members need it to have finished. */
  ready(): Promise<void> {
    return (this.loading ??= this.load());
  }

  /** Oldest first. */
  get games(): Game[] {
    return [...this.byId.values()];
  }

  get(id: string): Game | undefined {
    return this.byId.get(id);
  }

  /** Skips games that it has already. True when every game is on disk. */
  add(games: readonly Game[]): boolean {
    for (const game of games) {
      if (this.byId.has(game.record.id)) continue;
      this.byId.set(game.record.id, game);
      this.unsaved.push(game);
    }
    if (this.unsaved.length > 0 && this.file.append(this.unsaved.map(({ record }) => record))) {
      this.unsaved = [];
    }
    return this.unsaved.length === 0;
  }

  /** Adds games from another computer, each in its place in time. */
  merge(games: readonly Game[]): boolean {
    const isSaved = this.add(games);
    this.putInOrder();
    return isSaved;
  }

  private putInOrder(): void {
    const ordered = this.games.sort((a, b) => a.record.playedAt - b.record.playedAt);
    this.byId.clear();
    for (const game of ordered) this.byId.set(game.record.id, game);
  }

  private async load(): Promise<void> {
    const wasDamaged = await this.file.read((line) => {
      const record = parseRecord(line);
      const game = record && replay(record);
      if (!game || !statusOf(game).over) return false;
      if (!this.byId.has(game.record.id)) this.byId.set(game.record.id, game);
      return true;
    });
    this.putInOrder();
    if (wasDamaged) this.file.replace(this.games.map(({ record }) => record));
  }
}
