import axe from 'axe-core';
import { join } from 'node:path';
import { expect } from 'vitest';
import { replaceFile } from '../../src/main/files/replace-file';
import { tour } from './tour';

/** Set it to a folder to keep a picture of every screen. */
const PICTURES = process.env.ADIVINA_SCREENSHOTS;

const MUST_NOT_SCROLL = /^(play|menu|pause|difficulty)/;
const SMALLEST_PIECE_PX = 18;
const PIECES = ['.board .tile', '.cell', '.gallows', '.key'];
const BOXED = ['.board', '.tally', '.cell', '.ranking b'];

function measure([piecesSelector, boxedSelector]) {
  const { scrollWidth, clientWidth, scrollHeight, clientHeight } = document.documentElement;
  const pieces = [...document.querySelectorAll(piecesSelector)];
  const spills = (part) => {
    const [inner, outer] = [part, part.closest('li, .stage')].map((box) =>
      box.getBoundingClientRect(),
    );
    return inner.top < outer.top - 1 || inner.bottom > outer.bottom + 1;
  };
  const boxed = [...document.querySelectorAll(boxedSelector)];
  return {
    spilled: boxed.find(spills)?.textContent.trim(),
    sideways: scrollWidth > clientWidth,
    down: scrollHeight > clientHeight,
    smallestPiece: Math.min(...pieces.map((piece) => piece.getBoundingClientRect().height)),
  };
}

/** What axe finds, and what does not fit, on every screen. */
export async function faultsOnTour(player, { name, picture, mayScroll = false }) {
  const { page } = player;
  await page.evaluate(axe.source);
  const faults = [];
  // A selector that matches on no screen would check nothing.
  const unmatched = new Set([...PIECES, ...BOXED]);
  let screens = 0;
  await tour(player, async (screen) => {
    screens++;
    const { violations } = await page.evaluate(() => window.axe.run({ preload: false }));
    for (const { id, nodes } of violations) faults.push(`${screen}: ${id} at ${nodes[0].target}`);
    const { spilled, sideways, down, smallestPiece } = await page.evaluate(measure, [
      PIECES.join(),
      BOXED.join(),
    ]);
    for (const selector of unmatched) {
      if (await page.locator(selector).count()) unmatched.delete(selector);
    }
    if (smallestPiece < SMALLEST_PIECE_PX)
      faults.push(`${screen}: a piece is ${smallestPiece} px high`);
    if (spilled !== undefined) faults.push(`${screen}: «${spilled}» spills out of its place`);
    if (sideways) faults.push(`${screen}: scrolls sideways`);
    if (down && !mayScroll && MUST_NOT_SCROLL.test(screen)) faults.push(`${screen}: scrolls`);
    if (PICTURES) await replaceFile(join(PICTURES, name, `${screen}.png`), await picture());
  });
  expect(screens).toBeGreaterThan(35);
  expect([...unmatched]).toEqual([]);
  return faults;
}
