import { readdirSync } from 'node:fs';
import { rm } from 'node:fs/promises';
import { join } from 'node:path';
import * as v from 'valibot';
import { HeadSchema, moveSchemaOf } from '../../core/play/game-schemas';
import { replay, rulesOf, statusOf, type Game } from '../../core/play/games';
import type { History } from './history';
import { RecordFile, type Report } from './record-file';

const EXTENSION = '.jsonl';
/** What a kill leaves of a save that was never shown. */
const HALF_WRITTEN = /\.jsonl\.tmp-\w+$/;

function namesIn(folder: string): string[] {
  try {
    return readdirSync(folder);
  } catch {
    return [];
  }
}

/** Adds one line of a game's file: the head first, then a move. Null when it does not fit. */
function withLine(game: Game | null, line: unknown): Game | null {
  if (!game) {
    const head = v.safeParse(HeadSchema, line);
    return head.success ? replay({ ...head.output, moves: [] }) : null;
  }
  const { record } = game;
  const move = v.safeParse(moveSchemaOf(record.setup.game), line);
  if (!move.success) return null;
  const state = rulesOf(record.setup).apply(game.state, move.output);
  return state && { state, record: { ...record, moves: [...record.moves, move.output] } };
}

/** The games that the history does not hold yet, a file each. */
export class SavedGames {
  private readonly games = new Map<string, Game>();
  private readonly files = new Map<string, RecordFile>();

  constructor(
    private readonly folder: string,
    private readonly history: History,
    private readonly report: Report,
  ) {}

  async load(): Promise<void> {
    for (const name of namesIn(this.folder)) {
      if (name.endsWith(EXTENSION)) await this.loadFile(name);
      else if (HALF_WRITTEN.test(name)) await rm(join(this.folder, name)).catch(() => undefined);
    }
  }

  /** The latest first. */
  get unfinished(): Game[] {
    return [...this.games.values()]
      .filter((game) => !statusOf(game).over)
      .reverse()
      .sort((a, b) => b.record.playedAt - a.record.playedAt);
  }

  get(id: string): Game | undefined {
    return this.games.get(id);
  }

  save(game: Game): boolean {
    const { moves, ...head } = game.record;
    this.games.delete(head.id);
    this.games.set(head.id, game);
    const file = this.files.get(head.id) ?? this.fileNamed(head.id + EXTENSION);
    this.files.set(head.id, file);
    return file.replace([head, ...moves]);
  }

  remove(id: string): void {
    this.files.get(id)?.remove();
    this.files.delete(id);
    this.games.delete(id);
  }

  /**
   * Moves finished games to the history, which must be ready. A game's own file goes last, so
   * that a crash or a full disk in between loses nothing; the history ignores a repeat.
   */
  archiveFinished(): void {
    const finished = [...this.games.values()].filter((game) => statusOf(game).over);
    if (!this.history.add(finished)) return;
    for (const id of this.games.keys()) if (this.history.get(id)) this.remove(id);
  }

  private fileNamed(name: string): RecordFile {
    return new RecordFile(join(this.folder, name), 'adivina-la-palabra/game', this.report);
  }

  private async loadFile(name: string): Promise<void> {
    const file = this.fileNamed(name);
    const read: { game: Game | null } = { game: null };
    const wasDamaged = await file.read((line) => {
      const next = withLine(read.game, line);
      read.game = next ?? read.game;
      return next !== null;
    });
    if (read.game) {
      this.games.set(read.game.record.id, read.game);
      this.files.set(read.game.record.id, file);
      if (wasDamaged) this.save(read.game);
    } else if (wasDamaged) {
      file.remove();
    }
  }
}
