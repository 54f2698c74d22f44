/** Runs in main and in the page. Time goes on as usual there, and `skipTime` can add to it. */
function injectClock() {
  const { setTimeout: after, clearTimeout: cancel } = globalThis;
  const realNow = performance.now.bind(performance);
  const pending = new Map();
  let skipped = 0;
  Object.defineProperty(performance, 'now', { value: () => realNow() + skipped });
  globalThis.setTimeout = (call, ms = 0, ...details) => {
    const fire = () => {
      clearTimeout(timer);
      call(...details);
    };
    const timer = after(fire, ms);
    pending.set(timer, { due: performance.now() + ms, fire });
    return timer;
  };
  globalThis.clearTimeout = (timer) => {
    pending.delete(timer);
    cancel(timer);
  };
  globalThis.skipTime = (ms) => {
    skipped += ms;
    for (const { due, fire } of [...pending.values()]) if (due <= performance.now()) fire();
  };
}

/** Call it before a game starts. The function returned moves the clocks of main and the page. */
export async function skippableTime({ app, page }) {
  await Promise.all([app.evaluate(injectClock), page.evaluate(injectClock)]);
  // A second at a time: a longer jump would be taken for the computer's sleep.
  return async (seconds) => {
    for (let second = 0; second < seconds; second++) {
      await page.evaluate(() => globalThis.skipTime(1000));
      await app.evaluate(() => globalThis.skipTime(1000));
    }
  };
}
