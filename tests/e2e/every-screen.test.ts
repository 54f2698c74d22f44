import { test } from 'vitest';
import { checkTour } from '../support/screen-checks';
import { TOUR_PARTS } from '../support/tour';
import { launch } from './launch';

test.for(TOUR_PARTS)('every screen fits and passes axe: %s', async (part) => {
  await checkTour(part, await launch());
});
