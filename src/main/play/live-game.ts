import { NOT_NOW, type Refusal } from '../../core/values/decision';
import type { Game, GameRecord, GameTypes } from '../../core/play/record';
import { descriptionOf, rulesOf, statusOf } from '../../core/any-game/games';
import type { PlayContext } from '../../core/play/rules';
import type { Session } from '../../core/play/session';
import { localDay } from '../../core/values/calendar';
import type { Lexicon } from '../../core/words/lexicon';
import { Stopwatch, type Clock } from './clock';

/** A game that runs a little past midnight still belongs to the day before. */
const PAST_MIDNIGHT_MS = 3_600_000;

/** One game with its clock. It starts paused. */
export class LiveGame {
  private readonly stopwatch: Stopwatch;
  private paused = true;

  constructor(
    private game: Game,
    private readonly clock: Clock,
  ) {
    const { elapsedMs, moves } = game.record;
    this.stopwatch = new Stopwatch(clock, Math.max(elapsedMs, moves.at(-1)?.at ?? 0));
  }

  get id(): string {
    return this.game.record.id;
  }

  get gameName() {
    return this.game.record.setup.game;
  }

  get status() {
    return statusOf(this.game);
  }

  get isActive(): boolean {
    return !this.paused && !this.status.over;
  }

  get elapsedMs(): number {
    return Math.min(this.stopwatch.elapsedMs, this.status.deadline ?? Infinity);
  }

  get remainingMs(): number | null {
    const { deadline } = this.status;
    return deadline === null ? null : deadline - this.elapsedMs;
  }

  /** The game as it should be stored right now. */
  snapshot(): Game {
    return { ...this.game, record: { ...this.game.record, elapsedMs: this.elapsedMs } };
  }

  pause(atElapsedMs = this.elapsedMs): void {
    this.paused = true;
    this.stopwatch.stopAt(atElapsedMs);
  }

  resume(): void {
    this.paused = false;
    this.runIfDue();
  }

  /** The clock waits while the rules think, so a slow answer costs the player nothing. */
  async act(action: GameTypes['action'], context: PlayContext): Promise<Refusal | null> {
    const { record, state } = this.game;
    const rules = rulesOf(record.setup);
    const at = this.elapsedMs;
    this.stopwatch.stopAt(at);
    try {
      const decision = await rules.decide(state, action, context);
      if ('refusal' in decision) return decision.refusal;
      const move = { ...decision.accepted, at };
      const next = rules.apply(state, move);
      if (!next) return NOT_NOW;
      const playedOn = localDay(new Date(this.clock.wall().getTime() - PAST_MIDNIGHT_MS));
      const played: GameRecord = { ...record, playedOn, moves: [...record.moves, move] };
      // An earlier move's date may have come from a clock that has since been mended.
      if (playedOn <= record.startedOn) delete played.playedOn;
      this.game = { state: next, record: played };
      return null;
    } finally {
      this.runIfDue();
    }
  }

  session(lexicon: Lexicon): Session {
    const { record, state } = this.game;
    const { over } = this.status;
    const { elapsedMs, remainingMs } = this;
    const daily = descriptionOf(record.setup).daily?.standing(state);
    return {
      ...(daily && { daily }),
      id: record.id,
      view: rulesOf(record.setup).view(state, lexicon),
      paused: this.paused && !over,
      over,
      clock: { elapsedMs, remainingMs, running: this.stopwatch.isRunning },
    };
  }

  private runIfDue(): void {
    if (this.isActive && this.status.clockRuns) this.stopwatch.run();
  }
}
