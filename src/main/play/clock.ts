import { localDay, type Day } from '../../core/values/calendar';

/** Time as the services see it. */
export interface Clock {
  /** Milliseconds that only go forward, whatever happens to the system's date. */
  monotonic(): number;
  wall(): Date;
  /** Returns a function that cancels the call. */
  after(ms: number, call: () => void): () => void;
}

export const systemClock: Clock = {
  monotonic: () => performance.now(),
  wall() {
    // Node keeps the time zone that it started in. Touching TZ makes it look again.
    if (process.env.TZ === undefined) delete process.env.TZ;
    return new Date();
  },
  after(ms, call) {
    const timer = setTimeout(call, ms);
    return () => clearTimeout(timer);
  },
};

export const today = (clock: Clock): Day => localDay(clock.wall());

/** Counts the time of play, which stops during pauses. */
export class Stopwatch {
  private runningSince: number | null = null;

  constructor(
    private readonly clock: Clock,
    private bankedMs: number,
  ) {}

  get isRunning(): boolean {
    return this.runningSince !== null;
  }

  get elapsedMs(): number {
    const running = this.runningSince === null ? 0 : this.clock.monotonic() - this.runningSince;
    return Math.round(this.bankedMs + running);
  }

  run(): void {
    this.runningSince ??= this.clock.monotonic();
  }

  stopAt(elapsedMs: number): void {
    this.bankedMs = elapsedMs;
    this.runningSince = null;
  }
}
