import { setImmediate as breathe } from 'node:timers/promises';

const SLICE_MS = 2;
const LINES_A_WRITE = 500;

/** Visits every item, and lets input and other work through every few milliseconds. */
export async function inSlices<Item>(
  items: Iterable<Item>,
  visit: (item: Item, index: number) => void,
): Promise<void> {
  let sliceEnd = performance.now() + SLICE_MS;
  let index = 0;
  for (const item of items) {
    visit(item, index++);
    if (performance.now() < sliceEnd) continue;
    await breathe();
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
