import { today, type Clock } from './clock';

/** Polling, because a timer set for midnight is wrong after a sleep or a change of time zone. */
const CHECK_MS = 5000;

export function watchTheDay(clock: Clock, onNewDay: () => void, known = today(clock)): void {
  clock.after(CHECK_MS, () => {
    const now = today(clock);
    if (now !== known) onNewDay();
    watchTheDay(clock, onNewDay, now);
  });
}
