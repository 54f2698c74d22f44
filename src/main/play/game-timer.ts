import type { Clock } from './clock';
import type { LiveGame } from './live-game';

/** How often a running clock is saved. */
const CHECKPOINT_MS = { timed: 2000, untimed: 15_000 };
/** A timer this late means that the computer slept without saying so. */
const OVERSLEPT_MS = 8000;

/** One timer serves the deadline, the computer's turn and the checkpoint, whichever is next. */
export class GameTimer {
  private pending: { dueAt: number; elapsedMs: number; cancel: () => void } | null = null;

  constructor(private readonly clock: Clock) {}

  /** The time of play when the timer was set, if the computer has slept since. */
  get elapsedBeforeSleep(): number | null {
    const { pending } = this;
    return pending && this.clock.monotonic() - pending.dueAt > OVERSLEPT_MS
      ? pending.elapsedMs
      : null;
  }

  /** `onDue` gets a way to tell whether the timer has been set again since. */
  set(live: LiveGame, onDue: (isCurrent: () => boolean) => void, atLeastMs = 0): void {
    this.cancel();
    const { automaticInMs, clockRuns } = live.status;
    if (!live.isActive || (automaticInMs === null && !clockRuns)) return;
    const { remainingMs, elapsedMs } = live;
    const checkpointMs =
      remainingMs === null ? CHECKPOINT_MS.untimed : Math.min(CHECKPOINT_MS.timed, remainingMs);
    const waitMs = Math.max(automaticInMs ?? checkpointMs, atLeastMs);
    const cancel = this.clock.after(waitMs, () => onDue(() => this.pending?.cancel === cancel));
    this.pending = { dueAt: this.clock.monotonic() + waitMs, elapsedMs, cancel };
  }

  cancel(): void {
    this.pending?.cancel();
    this.pending = null;
  }
}
