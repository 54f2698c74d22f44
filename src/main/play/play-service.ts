import { randomUUID } from 'node:crypto';
import * as v from 'valibot';
import { NOT_NOW, type Refusal } from '../../core/values/decision';
import { descriptionOf, isOnlyLookedAt, isOver, replay, rulesOf } from '../../core/any-game/games';
import type { Game, GameRecord, GameTypes } from '../../core/play/record';
import type { GameSummary, MoveResult, Session, StartResult } from '../../core/play/session';
import { slotHolders } from '../../core/any-game/slots';
import { noteHurry } from '../files/slices';
import { today } from './clock';
import { playContext, type GameDependencies } from './game-contexts';
import { GameTimer } from './game-timer';
import { LiveGame } from './live-game';

/** The pause before a move of the rules' own, such as the computer's, is tried again. */
const RETRY_MS = 2000;

export interface PlayDependencies extends GameDependencies {
  /** Told of changes that the player did not ask for. */
  onChange: (session: Session) => void;
  onError: (error: unknown) => void;
}

/** Runs the game in progress, whichever it is: its moves, its clock and its saving. */
export class PlayService {
  private live: LiveGame | null = null;
  private queue: Promise<unknown> = Promise.resolve();
  private readonly timer: GameTimer;

  constructor(private readonly deps: PlayDependencies) {
    this.timer = new GameTimer(deps.clock);
  }

  /** The game that the window was showing, if it is not over. */
  get current(): Session | null {
    return this.live && !this.live.status.over ? this.live.session(this.deps.lexicon) : null;
  }

  summarize(game: Game): GameSummary {
    const { id, view, clock } = new LiveGame(game, this.deps.clock).session(this.deps.lexicon);
    return { id, startedOn: game.record.startedOn, remainingMs: clock.remainingMs, view };
  }

  /** With `replace`, unfinished games in the same slot are given up; without, they are reported. */
  start(request: GameTypes['request'], replace: boolean): Promise<StartResult> {
    let standIn: LiveGame | undefined;
    const started = this.inTurn(async (): Promise<StartResult> => {
      const { settings } = this.deps.store.household.current;
      if (rulesOf(request).needsWholeHistory(request, settings)) await this.games.ready();
      noteHurry();
      const game = await this.deal(request);
      // A refused request leaves the open game as it was.
      if ('refusal' in game) return game;
      this.close();

      const { earlier, underWay, untouched } = slotHolders(game, this.games);
      if (earlier) return { session: await this.show(earlier) };
      if (underWay.length > 0 && !replace) {
        return { occupiedBy: underWay.map((other) => this.summarize(other)) };
      }
      for (const { record } of untouched) this.games.discard(record.id);
      if (underWay.length > 0) return this.replace(underWay, request);
      if (this.games.isWhole) return { session: await this.show(game) };
      standIn = new LiveGame(game, this.deps.clock);
      standIn.resume();
      return { session: standIn.session(this.deps.lexicon) };
    });
    // Queued at once, so that no move comes between the two.
    this.inTurn(() => standIn && this.dealInPlaceOf(standIn, request)).catch(this.deps.onError);
    return started;
  }

  /** Puts another set-up in the place of an unfinished game, with those of its moves that still hold. */
  redeal(
    { id, startedOn, elapsedMs, moves }: GameRecord,
    request: GameTypes['request'],
  ): Promise<Session | null> {
    return this.inTurn(async () => {
      this.close();
      const dealt = await this.deal(request);
      if ('refusal' in dealt) return null;
      const game = replay({ ...dealt.record, startedOn, elapsedMs, moves });
      await this.games.save(game);
      this.games.discard(id);
      return this.show(game);
    });
  }

  /** Resumes an unfinished game, or shows a finished one. */
  open(id: string): Promise<Session | null> {
    return this.inTurn(async () => {
      this.close(id);
      if (!this.games.get(id)) await this.games.ready();
      noteHurry();
      const game = this.games.get(id);
      return game ? this.show(this.games.standingFor(game)) : null;
    });
  }

  act(id: string, action: GameTypes['action']): Promise<MoveResult> {
    return this.inTurn(async () => {
      const { live } = this;
      if (live?.id !== id) return { session: null, refusal: NOT_NOW };
      // A move may draw a word, which must not be one of an earlier game.
      await this.games.ready();
      const isLate = await this.expireIfDue(live);
      const own = v.safeParse(descriptionOf({ game: live.gameName }).schemas.action, action);
      let refusal: Refusal | null = NOT_NOW;
      if (action.type === 'giveUp' && !live.status.over) {
        refusal = await this.play(live, { type: 'giveUp' });
      } else if (own.success && !isLate && live.isActive) {
        refusal = await this.play(live, own.output);
      }
      this.schedule(live);
      return { session: live.session(this.deps.lexicon), refusal };
    });
  }

  pause(): Promise<Session | null> {
    return this.inTurn(async () => {
      await this.pauseNow();
      return this.live?.session(this.deps.lexicon) ?? null;
    });
  }

  leave(): Promise<void> {
    return this.inTurn(() => this.close());
  }

  /** Resolves once every request so far has taken effect. */
  async idle(): Promise<void> {
    await this.queue;
  }

  /** For work that changes the games or the player under the one that is open. */
  withNoGame<Result>(task: () => Promise<Result>): Promise<Result> {
    return this.inTurn(async () => {
      const id = this.live?.id;
      this.close(id);
      const result = await task();
      // The screen that comes back to it gets it as it now stands, paused.
      const game = id === undefined ? undefined : this.games.get(id);
      if (game) {
        this.live = new LiveGame(game, this.deps.clock);
        this.deps.onChange(this.live.session(this.deps.lexicon));
      }
      return result;
    });
  }

  /** For sleep, a crashed window and quitting, which cannot wait their turn. */
  interrupt(): void {
    if (!this.live?.isActive) return;
    void this.pauseNow();
    this.deps.onChange(this.live.session(this.deps.lexicon));
  }

  private get games() {
    return this.deps.store.household.current.games;
  }

  private async deal(request: GameTypes['request']): Promise<Game | { refusal: Refusal }> {
    const decision = await rulesOf(request).setUp(request, playContext(request.game, this.deps));
    if ('refusal' in decision) return decision;
    const head = { id: randomUUID(), stamp: 0, startedOn: today(this.deps.clock), elapsedMs: 0 };
    return replay({ ...head, setup: decision.accepted, moves: [] });
  }

  private async replace(underWay: Game[], request: GameTypes['request']): Promise<StartResult> {
    await this.games.ready();
    for (const other of underWay) {
      await this.play(new LiveGame(other, this.deps.clock), { type: 'giveUp' });
    }
    // What was just given up counts: its word is not drawn again, and its point is scored.
    const next = await this.deal(request);
    if ('refusal' in next) return next;
    const abandoned = underWay.flatMap(({ record }) => this.games.get(record.id) ?? []);
    const session = await this.show(next);
    return { session: { ...session, abandoned: abandoned.map((each) => this.summarize(each)) } };
  }

  /** An empty board was shown while the history was being read. Its secret is drawn now. */
  private async dealInPlaceOf(standIn: LiveGame, request: GameTypes['request']): Promise<void> {
    await this.games.ready();
    const { id, elapsedMs } = standIn;
    const dealt = await this.deal(request);
    const game = 'refusal' in dealt ? standIn.snapshot() : dealt;
    await this.show({ ...game, record: { ...game.record, id, elapsedMs } });
  }

  private async pauseNow(): Promise<void> {
    const { elapsedBeforeSleep } = this.timer;
    this.timer.cancel();
    if (!this.live?.isActive) return;
    this.live.pause(elapsedBeforeSleep ?? undefined);
    await this.games.save(this.live.snapshot());
  }

  /** What was only looked at is discarded, unless it is the one `kept`. */
  private close(kept?: string): void {
    void this.pauseNow();
    const game = this.live?.snapshot();
    this.live = null;
    if (game && game.record.id !== kept && isOnlyLookedAt(game)) {
      this.games.discard(game.record.id);
    }
  }

  private async show(game: Game): Promise<Session> {
    const live = new LiveGame(game, this.deps.clock);
    if (isOver(game)) return live.session(this.deps.lexicon);
    await this.playImmediateMoves(live);
    await this.games.save(live.snapshot());
    this.live = live;
    live.resume();
    this.schedule(live);
    return live.session(this.deps.lexicon);
  }

  private async play(live: LiveGame, action: GameTypes['action']): Promise<Refusal | null> {
    const refusal = await live.act(action, playContext(live.gameName, this.deps));
    if (refusal) return refusal;
    try {
      await this.playImmediateMoves(live);
    } finally {
      await this.games.save(live.snapshot());
    }
    return null;
  }

  private async playImmediateMoves(live: LiveGame): Promise<void> {
    if (live.status.automaticInMs !== 0) return;
    await live.act({ type: 'automatic' }, playContext(live.gameName, this.deps));
  }

  private async expireIfDue(live: LiveGame): Promise<boolean> {
    const isDue = live.isActive && live.status.clockRuns && live.remainingMs === 0;
    if (isDue) await this.play(live, { type: 'timeout' });
    return isDue;
  }

  private schedule(live: LiveGame, atLeastMs = 0): void {
    const onDue = (isCurrent: () => boolean) =>
      void this.inTurn(async () => {
        if (isCurrent()) await this.tick(live);
      }).catch((error: unknown) => {
        this.deps.onError(error);
        if (this.live === live) this.schedule(live, RETRY_MS);
      });
    this.timer.set(live, onDue, atLeastMs);
  }

  private async tick(live: LiveGame): Promise<void> {
    const hasMoved =
      live.status.automaticInMs === null
        ? await this.expireIfDue(live)
        : (await this.play(live, { type: 'automatic' })) === null;
    if (hasMoved) this.deps.onChange(live.session(this.deps.lexicon));
    else void this.games.save(live.snapshot());
    this.schedule(live);
  }

  /** Requests take effect one at a time, in the order they came, and none is charged for a sleep. */
  private inTurn<Result>(task: () => Result | Promise<Result>): Promise<Result> {
    const result = this.queue.then(async () => {
      if (this.timer.elapsedBeforeSleep !== null) this.interrupt();
      await this.games.recent();
      return task();
    });
    this.queue = result.catch(() => undefined);
    return result;
  }
}
