/** Runs in the page, and so uses nothing from outside itself. Says what is clipped, overlaps or is out of sight. */
export function layoutFaults({ zoom, mayScroll }) {
  const SMALLEST_PIECE_PX = 18;
  const SLACK = 1.5;
  const root = document.documentElement;
  const scope = [...document.querySelectorAll('dialog.modal[open]')].at(-1) ?? document.body;
  const all = (selector) => [...scope.querySelectorAll(selector)];
  const nameOf = (element) =>
    `«${(element.ariaLabel ?? element.textContent).trim().replace(/\s+/g, ' ').slice(0, 30) || element.className}»`;
  const view = { left: 0, top: 0, right: root.clientWidth, bottom: innerHeight };
  const exceedsX = (box, outer) => box.left < outer.left - SLACK || box.right > outer.right + SLACK;
  const exceedsY = (box, outer) => box.top < outer.top - SLACK || box.bottom > outer.bottom + SLACK;
  const exceeds = (box, outer) => exceedsX(box, outer) || exceedsY(box, outer);
  const common = (a, b) => ({
    left: Math.max(a.left, b.left),
    right: Math.min(a.right, b.right),
    top: Math.max(a.top, b.top),
    bottom: Math.min(a.bottom, b.bottom),
  });
  const hasArea = (box) => box.right - box.left > SLACK && box.bottom - box.top > SLACK;
  const faults = new Set();

  /** The part of a box that shows, and the layer that it floats in. Null if hidden on purpose. */
  function place(element, whole, from) {
    if (element.closest('details:not([open]) > :not(summary)')) return null;
    let [box, layer] = [whole, null];
    for (let outer = from; outer && outer !== scope.parentElement; outer = outer.parentElement) {
      const { clipPath, opacity, overflowX, overflowY, position, textOverflow } =
        getComputedStyle(outer);
      if (clipPath !== 'none' || opacity === '0') return null;
      if (position === 'sticky' || outer.matches('.badge, .daily-sign')) layer ??= outer;
      if (overflowY === 'visible') continue;
      const bounds = outer.getBoundingClientRect();
      const scrollsSideways = overflowX === 'auto' && !outer.matches('dialog');
      const isCutX = exceedsX(box, bounds) && textOverflow !== 'ellipsis' && !scrollsSideways;
      const isCutY = exceedsY(box, bounds) && overflowY === 'hidden';
      if (hasArea(box) && (isCutX || isCutY)) faults.add(`${nameOf(element)} is clipped`);
      box = common(box, bounds);
    }
    return hasArea(box) ? { element, box, layer } : null;
  }

  const things = all('button, input, select, textarea, .tile, .pips i, svg:not(.icon)').map(
    (element) => place(element, element.getBoundingClientRect(), element),
  );
  const texts = document.createTreeWalker(scope, NodeFilter.SHOW_TEXT);
  const range = document.createRange();
  while (texts.nextNode()) {
    const { parentElement: element, data } = texts.currentNode;
    if (!data.trim()) continue;
    for (const { 0: word, index } of data.matchAll(
      /(?<=^|[\s«¿¡])\p{L}{2,10}(?=[»?!.,:]*(\s|$))/gu,
    )) {
      range.setStart(texts.currentNode, index);
      range.setEnd(texts.currentNode, index + word.length);
      const [start, ...rest] = range.getClientRects();
      if (rest.some(({ top }) => top > start.top + SLACK) && place(element, start, element))
        faults.add(`«${word}» breaks in the middle`);
    }
    range.selectNode(texts.currentNode);
    for (const { left, right, top, bottom, height } of range.getClientRects()) {
      // A line's box is taller than its letters.
      const letters = { left, right, top: top + height / 4, bottom: bottom - height / 4 };
      const line = place(element, letters, element);
      const holder = element.closest('button, .tile, .panel, .top-bar');
      if (line && !line.layer && holder && exceeds(line.box, holder.getBoundingClientRect()))
        faults.add(`${nameOf(element)} spills out of its place`);
      things.push(line);
    }
  }

  const shown = things.filter(Boolean);
  shown.forEach((a, index) => {
    if (exceedsX(a.box, view)) faults.add(`${nameOf(a.element)} leaves the window`);
    for (const b of shown.slice(index + 1)) {
      if (a.layer !== b.layer || !hasArea(common(a.box, b.box))) continue;
      const label = a.element.closest('label');
      const isOneThing =
        a.element.contains(b.element) ||
        b.element.contains(a.element) ||
        label?.contains(b.element);
      if (!isOneThing) faults.add(`${nameOf(a.element)} overlaps ${nameOf(b.element)}`);
    }
  });

  const pieces = all('.play :is(.board .tile, .ring .tile, .cell, .gallows, .key)').filter(
    (piece) => piece.getClientRects().length > 0,
  );
  // A selector that matched nothing would check nothing.
  for (const holder of all('.play :is(.stage, .keyboard)')) {
    if (!pieces.some((piece) => holder.contains(piece)))
      faults.add(`no piece was found in ${holder.className}`);
  }
  const mainAction = all('.ending .primary')[0] ?? all('.primary, .length-card')[0];
  for (const element of [...pieces, mainAction ?? []].flat()) {
    const box = element.getBoundingClientRect();
    const stage = element.closest('.stage')?.getBoundingClientRect();
    if (exceeds(box, view)) faults.add(`${nameOf(element)} is out of sight`);
    if (stage && exceeds(box, stage)) faults.add('the stage is too small for what it holds');
    if (box.height * zoom < SMALLEST_PIECE_PX) faults.add('a piece is too small');
  }
  const ofEnding = all(
    '.ending > :not(.ending-scroll) .button, #ending-body > .revealed :is(dfn, .word-tools .button)',
  );
  for (const part of ofEnding) {
    const { left, top, width, height } = part.getBoundingClientRect();
    const isHit = (y) => part.contains(document.elementFromPoint(left + width / 2, y));
    // A word's box is taller than its letters.
    const edge = part.matches('dfn') ? height / 2 : 3;
    if (!isHit(top + edge) || !isHit(top + height - edge))
      faults.add(`${nameOf(part)} is not in view`);
  }
  if (root.scrollWidth > root.clientWidth) faults.add('scrolls sideways');
  if (!mayScroll && root.scrollHeight > root.clientHeight)
    faults.add(`scrolls by ${root.scrollHeight - root.clientHeight} px`);
  return { faults: [...faults], measured: shown.length };
}
