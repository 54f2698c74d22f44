import { html, nothing, render, type TemplateResult } from 'lit';
import { shortened } from '../../../core/lists/entries';
import type { Sheet } from '../../../core/paper/sheet';
import type { PaperSize } from '../../../core/values/paper-size';
import type { Part } from './part';
import { partsOf } from './sheet-parts';
import './sheet.css';

/** In points. A part of a page or two takes the largest that costs no more pages than the smallest. */
const TYPE_SIZES = [13, 12, 11, 10, 9.5];
const LONG_PART = { pages: 3, typeSize: 10.5 };
/** A name is longer only when merges have joined several. */
const LONGEST_TITLE = 130;

export interface PageCount {
  pages: number;
  /** How many of them, at the end, are the answers. */
  answers: number;
}

/** Text is measured, so its fonts must be there first. */
export const loadSheetFonts = (): Promise<unknown> =>
  Promise.all(['1em Figtree', '1em Literata'].map((font) => document.fonts.load(font)));

function elementsOf(template: TemplateResult): HTMLElement[] {
  const holder = document.createElement('div');
  render(template, holder);
  return [...holder.children] as HTMLElement[];
}

function pageTemplate(
  title: string,
  { name, task, outOf }: Part,
  isFirst: boolean,
): TemplateResult {
  const blanks = html`<p class="sheet-blanks">
    <span>Nombre</span><u></u> <span>Fecha</span><u></u>
    ${outOf && isFirst ? html`<span>Nota</span><u></u><span>/ ${outOf}</span>` : nothing}
  </p>`;
  return html`<div class="sheet-page">
    <div class="sheet-leaf ${isFirst ? '' : 'sheet-later'}">
      <p class="sheet-title"><bdi>${title}</bdi> <b>${name}</b></p>
      ${task ? blanks : nothing}
      ${task && isFirst ? html`<p class="sheet-task">${task}</p>` : nothing}
      <div class="sheet-body"></div>
      <p class="sheet-foot"><span>Adivina la Palabra</span> <span></span></p>
    </div>
  </div>`;
}

/** Fills pages with a part's items, measuring each where it falls. */
function flow(
  holder: HTMLElement,
  title: string,
  part: Part,
  runs: HTMLElement[][],
  typeSize: number,
): HTMLElement[] {
  const pages: HTMLElement[] = [];
  function newBody(): HTMLElement {
    const added = elementsOf(pageTemplate(title, part, pages.length === 0));
    pages.push(...added);
    holder.append(...added);
    const body = added[0]?.querySelector<HTMLElement>('.sheet-body') ?? holder;
    body.style.fontSize = `${typeSize}pt`;
    return body;
  }
  let body = newBody();
  let onPage: HTMLElement[] = [];
  const overflows = () => body.scrollHeight > body.clientHeight;
  const isHeading = (item?: HTMLElement) => item?.matches('.sheet-heading') ?? false;

  part.runs.forEach(({ look }, index) => {
    const newRun = () =>
      body.appendChild(
        Object.assign(document.createElement('div'), { className: `sheet-${look}` }),
      );
    let run = newRun();
    const items = runs[index] ?? [];
    // Most runs fit whole, and then each heading may have a column to itself.
    run.append(...items);
    run.classList.add('sheet-apart');
    if (overflows()) run.classList.remove('sheet-apart');
    if (!overflows()) return void onPage.push(...items);
    run.replaceChildren();
    for (const item of items) {
      run.append(item);
      if (overflows() && !onPage.every(isHeading)) {
        const last = onPage.at(-1);
        const carried = last && isHeading(last) ? [last] : [];
        body = newBody();
        run = newRun();
        run.append(...carried, item);
        onPage = carried;
      }
      // An item too tall for any page is set smaller, and not cut.
      for (let size = typeSize; onPage.every(isHeading) && overflows() && size > 1; size *= 0.9) {
        body.style.fontSize = `${size * 0.9}pt`;
      }
      onPage.push(item);
    }
  });
  return pages;
}

function layOutPart(holder: HTMLElement, title: string, part: Part): HTMLElement[] {
  const runs = part.runs.map(({ items }) => elementsOf(html`${items}`));
  let pages: HTMLElement[] = [];
  function pagesAt(typeSize: number): number {
    for (const page of pages) page.remove();
    pages = flow(holder, title, part, runs, typeSize);
    return pages.length;
  }
  if (pagesAt(LONG_PART.typeSize) <= LONG_PART.pages) {
    const fewest = pagesAt(Math.min(...TYPE_SIZES));
    TYPE_SIZES.find((typeSize) => pagesAt(typeSize) <= fewest);
  }
  pages.forEach((page, index) => {
    const folio = page.querySelector('.sheet-foot > :last-child');
    if (folio && pages.length > 1) folio.textContent = `Página ${index + 1} de ${pages.length}`;
  });
  return pages;
}

/** Replaces what `holder` has with the sheet's pages. It must be in the document, to be measured. */
export function layOut(holder: HTMLElement, sheet: Sheet, size: PaperSize): PageCount {
  holder.replaceChildren();
  holder.dataset.paper = size;
  const title = shortened(sheet.title, LONGEST_TITLE);
  const parts = partsOf(sheet).map((part) => layOutPart(holder, title, part));
  return { pages: parts.flat().length, answers: parts.at(-1)?.length ?? 0 };
}
