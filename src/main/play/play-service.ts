import { randomUUID } from 'node:crypto';
import * as v from 'valibot';
import { localDay } from '../../core/values/calendar';
import type { GridScout } from '../../core/games/cazaletras/scout';
import { actionSchemaOf } from '../../core/play/game-schemas';
import { replay, rulesOf, slotOf, type AnyGame, type Game } from '../../core/play/games';
import type { Lexicon } from '../../core/words/lexicon';
import type { Random } from '../../core/values/random';
import type { Refusal } from '../../core/play/refusal';
import type { PlayContext, ServiceAction } from '../../core/play/rules';
import type { MoveResult, SavedSummary, Session, StartResult } from '../../core/play/session';
import type { Store } from '../store/store';
import type { Clock } from './clock';
import { LiveGame } from './live-game';

/** How often a running clock is saved. */
const CHECKPOINT_MS = { timed: 2000, untimed: 15_000 };
/** A timer this late means that the computer slept without saying so. */
const OVERSLEPT_MS = 8000;
const NOT_NOW: Refusal = { reason: 'not-now' };

export type PlayerAction = AnyGame['action'] | { type: 'giveUp' };

export interface PlayDependencies {
  store: Store;
  lexicon: Lexicon;
  scout: GridScout;
  clock: Clock;
  random: Random;
  /** Told of changes that the player did not ask for. */
  onChange: (session: Session) => void;
  onError: (error: unknown) => void;
}

/** Runs the game in progress, whichever it is: its moves, its clock and its saving. */
export class PlayService {
  private live: LiveGame | null = null;
  private queue: Promise<unknown> = Promise.resolve();
  private cancelTimer: (() => void) | null = null;

  constructor(private readonly deps: PlayDependencies) {}

  /** The game that the window was showing, if it is not over. */
  get current(): Session | null {
    return this.live && !this.live.status.over ? this.live.session(this.deps.lexicon) : null;
  }

  summarize({ record, state }: Game): SavedSummary {
    return { id: record.id, view: rulesOf(record.setup).view(state, this.deps.lexicon) };
  }

  /** With `replace`, an unfinished game in the same slot is given up; without, it is reported. */
  start(request: AnyGame['request'], replace: boolean): Promise<StartResult> {
    return this.inTurn(async () => {
      const { store, clock } = this.deps;
      this.close();
      const rules = rulesOf(request);
      let decision = rules.setUp(request, this.context());
      if ('refusal' in decision) return decision;

      const slot = rules.slot(decision.accepted);
      const occupant = store.saves.unfinished.find(({ record }) => slotOf(record) === slot);
      if (occupant && !rules.isWorthKeeping(occupant.state)) {
        store.saves.remove(occupant.record.id);
      } else if (occupant) {
        if (!replace) return { occupiedBy: this.summarize(occupant) };
        await this.play(new LiveGame(occupant, clock), { type: 'giveUp' });
        // The word just given up must not be drawn again.
        decision = rules.setUp(request, this.context());
        if ('refusal' in decision) return decision;
      }

      const head = {
        id: randomUUID(),
        startedOn: localDay(clock.wall()),
        playedAt: 0,
        elapsedMs: 0,
      };
      return { session: await this.run(replay({ ...head, setup: decision.accepted, moves: [] })) };
    });
  }

  /** Resumes an unfinished game, or shows a finished one. */
  open(id: string): Promise<Session | null> {
    return this.inTurn(async () => {
      const { store, clock, lexicon } = this.deps;
      this.close();
      const finished = store.history.get(id);
      if (finished) return new LiveGame(finished, clock).session(lexicon);
      const saved = store.saves.get(id);
      return saved ? this.run(saved) : null;
    });
  }

  act(id: string, action: PlayerAction): Promise<MoveResult> {
    return this.inTurn(async () => {
      const { live } = this;
      if (live?.id !== id) return { session: null, refusal: NOT_NOW };
      const isLate = await this.expireIfDue(live);
      const isAllowed =
        action.type === 'giveUp'
          ? !live.status.over
          : !isLate && live.isActive && v.is(actionSchemaOf(live.gameName), action);
      const refusal = isAllowed ? await this.play(live, action) : NOT_NOW;
      this.schedule();
      return { session: live.session(this.deps.lexicon), refusal };
    });
  }

  pause(): Promise<Session | null> {
    return this.inTurn(() => {
      this.pauseNow();
      return this.live?.session(this.deps.lexicon) ?? null;
    });
  }

  leave(): Promise<void> {
    return this.inTurn(() => this.close());
  }

  /** For sleep, a crashed window and quitting, which cannot wait their turn. */
  interrupt(atElapsedMs?: number): void {
    if (!this.live?.isActive) return;
    this.pauseNow(atElapsedMs);
    this.deps.onChange(this.live.session(this.deps.lexicon));
  }

  private pauseNow(atElapsedMs?: number): void {
    this.cancelTimer?.();
    if (!this.live?.isActive) return;
    this.live.pause(atElapsedMs);
    this.deps.store.saves.save(this.live.snapshot());
  }

  private close(): void {
    this.pauseNow();
    this.live = null;
  }

  private async run(game: Game): Promise<Session> {
    const live = new LiveGame(game, this.deps.clock);
    await this.playImmediateMoves(live);
    this.deps.store.saves.save(live.snapshot());
    this.live = live;
    live.resume();
    this.schedule();
    return live.session(this.deps.lexicon);
  }

  private async play(
    live: LiveGame,
    action: AnyGame['action'] | ServiceAction,
  ): Promise<Refusal | null> {
    const refusal = await live.act(action, this.context());
    if (refusal) return refusal;
    const { saves } = this.deps.store;
    try {
      await this.playImmediateMoves(live);
    } finally {
      saves.save(live.snapshot());
    }
    if (live.status.over) saves.archiveFinished();
    return null;
  }

  private async playImmediateMoves(live: LiveGame): Promise<void> {
    if (live.status.automaticInMs === 0) await live.act({ type: 'automatic' }, this.context());
  }

  private async expireIfDue(live: LiveGame): Promise<boolean> {
    const isDue = live.isActive && live.status.clockRuns && live.remainingMs === 0;
    if (isDue) await this.play(live, { type: 'timeout' });
    return isDue;
  }

  /** One timer serves the deadline, the computer's turn and the checkpoint, whichever is next. */
  private schedule(): void {
    const { live } = this;
    const { clock } = this.deps;
    this.cancelTimer?.();
    if (!live?.isActive) return;
    const { automaticInMs, clockRuns } = live.status;
    if (automaticInMs === null && !clockRuns) return;
    const { remainingMs, elapsedMs } = live;
    const checkpointMs =
      remainingMs === null ? CHECKPOINT_MS.untimed : Math.min(CHECKPOINT_MS.timed, remainingMs);
    const waitMs = automaticInMs ?? checkpointMs;
    const dueAt = clock.monotonic() + waitMs;
    const cancel = clock.after(waitMs, () => {
      if (clock.monotonic() - dueAt > OVERSLEPT_MS) this.interrupt(elapsedMs);
      else this.inTurn(tickUnlessRescheduled).catch(this.deps.onError);
    });
    const tickUnlessRescheduled = async () => {
      if (this.cancelTimer === cancel) await this.tick(live);
    };
    this.cancelTimer = cancel;
  }

  private async tick(live: LiveGame): Promise<void> {
    if (!live.isActive) return;
    const hasMoved =
      live.status.automaticInMs === null
        ? await this.expireIfDue(live)
        : (await this.play(live, { type: 'automatic' })) === null;
    if (hasMoved) this.deps.onChange(live.session(this.deps.lexicon));
    else this.deps.store.saves.save(live.snapshot());
    this.schedule();
  }

  /** Requests take effect one at a time, in the order they came. */
  private inTurn<T>(task: () => T | Promise<T>): Promise<T> {
    const result = this.queue.then(() => this.deps.store.ready()).then(task);
    this.queue = result.catch(() => undefined);
    return result;
  }

  private context(): PlayContext {
    const { store, lexicon, scout, random, clock } = this.deps;
    return {
      lexicon,
      scout,
      random,
      today: localDay(clock.wall()),
      settings: store.settings,
      pastSecrets: (slot) =>
        store.history.games.flatMap(({ record }) =>
          'secret' in record.setup && slotOf(record) === slot ? [record.setup.secret] : [],
        ),
    };
  }
}
