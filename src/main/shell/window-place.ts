import * as v from 'valibot';
import { integerIn } from '../../core/values/schema-parts';

const MINIMUM_SIZE = { width: 360, height: 560 };
const FIRST_SIZE = { width: 1040, height: 700 };
/** Room for a title bar, which some systems add to the size that is asked for. */
const FRAME = 40;
/** How much of the window must be on a screen for the player to grab it. */
const GRIP = 80;

const Pixels = integerIn({ min: -100_000, max: 100_000 });

export const WindowPlaceSchema = v.object({
  bounds: v.object({ x: Pixels, y: Pixels, width: Pixels, height: Pixels }),
  maximized: v.boolean(),
});

export type WindowPlace = v.InferOutput<typeof WindowPlaceSchema>;
export type Bounds = WindowPlace['bounds'];

/** A small screen at a large scale is lower than the usual least height. */
export const minimumSize = (screens: Bounds[]) => ({
  width: MINIMUM_SIZE.width,
  height: Math.min(MINIMUM_SIZE.height, ...screens.map(({ height }) => height - FRAME)),
});

/** The saved place if a screen still shows it; otherwise the middle of the main one. */
export function initialBounds(saved: Bounds | undefined, primary: Bounds, screens: Bounds[]) {
  const home =
    saved &&
    screens.find(
      ({ x, y, width, height }) =>
        saved.x + saved.width > x + GRIP &&
        saved.x < x + width - GRIP &&
        saved.y > y - GRIP &&
        saved.y < y + height - GRIP,
    );
  const fit = (side: 'width' | 'height') => {
    const wanted = saved?.[side] ?? Math.min(FIRST_SIZE[side], primary[side] - FRAME);
    return Math.max(minimumSize(screens)[side], Math.min(wanted, (home ?? primary)[side]));
  };
  const [width, height] = [fit('width'), fit('height')];
  if (home) return { x: saved.x, y: saved.y, width, height };
  const x = primary.x + Math.round((primary.width - width) / 2);
  return { x, y: primary.y + Math.round((primary.height - height) / 2), width, height };
}
