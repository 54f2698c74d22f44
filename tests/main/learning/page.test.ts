import fc from 'fast-check';
import { expect, test } from 'vitest';
import { addDays } from '../../../src/core/values/calendar';
import { Page } from '../../../src/main/learning/page';
import { lexicon } from '../../support/context';

const TODAY = '2026-12-25';
const happening = fc.record({
  word: fc.constantFrom('barco', 'comer', 'comimos'),
  what: fc.constantFrom(
    ...['right', 'wrong'].map((grade) => ({ grade })),
    ...['missed', 'known', 'saved'].map((type) => ({ type })),
    { type: 'listed', clue: 'a clue' },
  ),
});
const past = fc.array(
  fc.tuple(
    happening,
    fc.constantFrom(-4000, -9, -5, -2, -1, 0, 400),
    fc.constantFrom('here', 'far'),
  ),
);

test('taking in an event gives what replaying everything would, under any clocks', async () => {
  let taken = 0;
  await fc.assert(
    fc.asyncProperty(past, happening, async (earlier, { word, what }) => {
      const events = earlier.map(([at, days, origin], stamp) => ({
        ...{ word: at.word, ...at.what },
        ...{ stamp, origin, day: addDays(TODAY, days) },
      }));
      const page = await Page.of(events, TODAY, lexicon);
      const event = {
        word: page.keyFor(word, what),
        ...what,
        stamp: 1e6,
        origin: 'here',
        day: TODAY,
      };
      if (!page.append(event)) return;
      taken++;
      const whole = await Page.of([...events, event], TODAY, lexicon);
      const byWord = ({ standings }) => new Map(standings.map((each) => [each.word, each]));
      expect(byWord(page)).toEqual(byWord(whole));
    }),
    { numRuns: 600 },
  );
  expect(taken).toBeGreaterThan(200);
});
