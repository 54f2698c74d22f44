import { setImmediate as breathe, setTimeout as pause } from 'node:timers/promises';

const SLICE_MS = 2;
const LINES_A_WRITE = 500;

/** Long enough to save a game, and for the window to load and paint its board. */
const GIVE_WAY_MS = 200;
const LOOK_AGAIN_MS = 10;

let quietAt = 0;
let awaited = 0;

/** The player is waiting for something that takes many turns of the event loop. */
export function noteHurry(): void {
  quietAt = performance.now() + GIVE_WAY_MS;
}

/** For work that is itself what the player waits for: until it is done, no slice gives way. */
export async function whileAwaited<Result>(work: Promise<Result>): Promise<Result> {
  awaited++;
  try {
    return await work;
  } finally {
    awaited--;
  }
}

/** A pause between slices, for work that nobody has asked for yet. */
export async function whenQuiet(): Promise<void> {
  await breathe();
  while (awaited === 0 && performance.now() < quietAt) await pause(LOOK_AGAIN_MS);
}

/** Visits every item, and lets input and other work through every few milliseconds. */
export async function inSlices<Item>(
  items: Iterable<Item>,
  visit: (item: Item, index: number) => void,
  between: () => Promise<unknown> = breathe,
): Promise<void> {
  let sliceEnd = performance.now() + SLICE_MS;
  let index = 0;
  for (const item of items) {
    visit(item, index++);
    if (performance.now() < sliceEnd) continue;
    await between();
    sliceEnd = performance.now() + SLICE_MS;
  }
}

/** A line of JSON for each value, made a batch at a time as the file takes them. */
export function* jsonLines(values: readonly unknown[], separator = ''): Generator<string> {
  for (let start = 0; start < values.length; start += LINES_A_WRITE) {
    const lines = values.slice(start, start + LINES_A_WRITE).map((value) => JSON.stringify(value));
    const isLast = start + LINES_A_WRITE >= values.length;
    yield `${lines.join(`${separator}\n`)}${isLast ? '' : separator}\n`;
  }
}
