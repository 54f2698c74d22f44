/** Items in one arrangement, as elements. */
export interface DrawnRun {
  className: string;
  items: Element[];
}

const overflows = (body: HTMLElement) => body.scrollHeight > body.clientHeight;
const isHeading = (item: Element | null | undefined) => item?.matches('.sheet-heading') ?? false;

/** Leaves in `run` as many of the items as fit. A measurement is dear, so it starts from a guess. */
function fit(body: HTMLElement, run: HTMLElement, items: Element[], guess: number): void {
  const keep = (count: number) => {
    while (run.childElementCount > count) run.lastElementChild?.remove();
    run.append(...items.slice(run.childElementCount, count));
  };
  let count = Math.min(guess, items.length);
  keep(count);
  if (!overflows(body) && count === items.length) return;
  const room = run.offsetHeight - (body.scrollHeight - body.clientHeight);
  if (overflows(body)) keep((count = Math.max(0, Math.floor((count * room) / run.offsetHeight))));
  while (count < items.length && !overflows(body)) keep(++count);
  while (count > 0 && overflows(body)) keep(--count);
}

/** An item too tall for any page is set smaller, and not cut. */
function squeeze(body: HTMLElement): void {
  for (let size = parseFloat(body.style.fontSize); size > 1 && overflows(body); size *= 0.9) {
    body.style.fontSize = `${size * 0.9}pt`;
  }
}

/** Pours the runs into pages, measuring them where they fall. `newBody` adds a page. */
export function flow(runs: readonly DrawnRun[], newBody: () => HTMLElement): void {
  let body = newBody();
  let isPageEmpty = true;
  for (const { className, items } of runs) {
    let [rest, guess] = [items, items.length];
    while (rest.length > 0) {
      const run = body.appendChild(Object.assign(document.createElement('div'), { className }));
      fit(body, run, rest, guess);
      const isWhole = run.childElementCount === rest.length;
      // A heading stays with what follows it.
      if (!isWhole && isHeading(run.lastElementChild)) run.lastElementChild?.remove();
      if (isPageEmpty && run.childElementCount === 0) {
        run.append(...rest.slice(0, isHeading(rest[0]) ? 2 : 1));
        squeeze(body);
      }
      guess = run.childElementCount || guess;
      rest = rest.slice(run.childElementCount);
      isPageEmpty = rest.length > 0;
      if (isPageEmpty) body = newBody();
    }
  }
}
