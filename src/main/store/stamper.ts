import { localDay, type Day } from '../../core/values/calendar';

/** Says when, and on which computer, a record is made. */
export class Stamper {
  private lastStamp = 0;

  constructor(
    private readonly wall: () => Date,
    private readonly origin: () => string,
  ) {}

  get today(): Day {
    return localDay(this.wall());
  }

  /** The time, unless that would run backward: later records always have greater stamps. */
  stamp(): number {
    return (this.lastStamp = Math.max(this.lastStamp + 1, this.wall().getTime()));
  }

  /** For a record that has a day, which is only as good as this computer's clock. */
  now(): { stamp: number; origin: string } {
    return { stamp: this.stamp(), origin: this.origin() };
  }

  note(stamp: number): void {
    // A stamp that no clock gives would leave no room above it.
    if (stamp < Number.MAX_SAFE_INTEGER / 2) this.lastStamp = Math.max(this.lastStamp, stamp);
  }
}
