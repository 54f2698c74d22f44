import { addDays, localDay } from '../../src/core/values/calendar';
import { fold } from '../../src/core/words/letters';
import { dailyGame, manualClock, openService } from './play-service';
import { GIVE_UP } from './records';

const DAY_MS = 86_400_000;

const PUZZLES = [
  (day) => dailyGame(day, 5),
  (day) => dailyGame(day, 6),
  (day) => ({ game: 'adivina', mode: 'daily-tildes', day }),
  (day) => dailyGame(day, 7),
];

/** Plays a day for each mark, up to yesterday, and each day another puzzle: `x` wins and `L` loses. */
export async function playDays(folder, marks, afterDay = () => undefined) {
  const first = addDays(localDay(new Date()), -marks.length);
  const clock = manualClock(new Date(`${first}T12:00`));
  const service = await openService(folder, { clock });
  for (const [index, mark] of [...marks].entries()) {
    const day = addDays(first, index);
    if (mark !== '.') {
      const request = PUZZLES[index % PUZZLES.length](day);
      const { secret, guess, act } = await service.start(request);
      await clock.advance(10_000);
      await (mark === 'L' ? act(GIVE_UP) : guess(request.mode === 'daily' ? fold(secret) : secret));
    }
    afterDay(service, day);
    clock.wallOffset += DAY_MS;
  }
  await service.store.saver.flush();
}
