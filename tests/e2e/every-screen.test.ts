import { expect, test } from 'vitest';
import { checkTour } from '../support/screen-checks';
import { everyScreen } from '../support/screens';
import { TOUR_PARTS } from '../support/tour';
import { launch } from './launch';

const visited = [];

test.for(TOUR_PARTS)('every screen fits and passes axe: %s', async (part) => {
  visited.push(...(await checkTour(part, await launch())));
});

test('the tour has a stop on each screen in the source, with several players', () => {
  const shared = visited.filter(({ isShared }) => isShared).map(({ element }) => element);
  expect(new Set(shared)).toEqual(new Set(everyScreen()));
});
