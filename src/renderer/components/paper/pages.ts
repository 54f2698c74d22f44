import { html, nothing, render, type TemplateResult } from 'lit';
import { shortened } from '../../../core/lists/entries';
import type { Sheet } from '../../../core/paper/sheet';
import type { PaperSize } from '../../../core/values/paper-size';
import { flow } from './flow';
import type { Part } from './part';
import { partsOf } from './sheet-parts';
import './sheet.css';

/** In points. Type is smaller only to save a page, and larger where that costs none. */
const TYPE = { usual: 10, smaller: [9, 9.5], larger: [11, 12, 13, 15], largerForAnswers: [11] };
/** In pages. A longer part keeps the usual type. */
const LONG_PART = 4;
/** In characters. A longer title is set smaller, to stay on one line. */
const SHORT_TITLE = 36;
/** A name is longer only when merges have joined several. */
const LONGEST_TITLE = 130;

export interface PageCount {
  pages: number;
  /** How many of them, at the end, are the answers. */
  answers: number;
}

/** Text is measured, so its fonts must be there first. */
export const loadSheetFonts = (): Promise<unknown> =>
  Promise.all([...document.fonts].map((font) => font.load()));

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
    <div class="sheet-leaf">
      <p class="sheet-title ${isFirst && title.length <= SHORT_TITLE ? '' : 'sheet-minor'}">
        <bdi>${title}</bdi> <b>${name}</b>
      </p>
      ${task ? blanks : nothing}
      ${task && isFirst ? html`<p class="sheet-task">${task}</p>` : nothing}
      <div class="sheet-body"></div>
      <p class="sheet-foot"><span>Adivina la Palabra</span> <span></span></p>
    </div>
  </div>`;
}

/** Gives each heading a column to itself, where there is room. */
function setApart(page: HTMLElement): void {
  const [body, columns] = ['.sheet-body', '.sheet-two-columns'].map((name) =>
    page.querySelector(name),
  );
  columns?.classList.add('sheet-apart');
  if (columns && body && body.scrollHeight > body.clientHeight)
    columns.classList.remove('sheet-apart');
}

function layOutPart(desk: HTMLElement, title: string, part: Part): HTMLElement[] {
  const runs = part.runs.map(({ look, items }) => ({
    className: `sheet-${look}`,
    items: elementsOf(html`${items}`),
  }));
  const pages: HTMLElement[] = [];
  function pagesAt(typeSize: number): number {
    for (const page of pages.splice(0)) page.remove();
    flow(runs, () => {
      const added = elementsOf(pageTemplate(title, part, pages.length === 0));
      pages.push(...added);
      desk.append(...added);
      const body = added[0]?.querySelector<HTMLElement>('.sheet-body') ?? desk;
      body.style.fontSize = `${typeSize}pt`;
      return body;
    });
    return pages.length;
  }
  const usual = pagesAt(TYPE.usual);
  if (usual <= LONG_PART) {
    const fewest = usual > 1 ? pagesAt(Math.min(...TYPE.smaller)) : usual;
    const larger = part.task ? TYPE.larger : TYPE.largerForAnswers;
    const [least = TYPE.usual, ...sizes] = fewest < usual ? TYPE.smaller : [TYPE.usual, ...larger];
    const tooLarge = sizes.findIndex((size) => pagesAt(size) > fewest);
    if (tooLarge >= 0) pagesAt(sizes[tooLarge - 1] ?? least);
  }
  if (pages.length === 1) pages.forEach(setApart);
  pages.forEach((page, index) => {
    const folio = page.querySelector('.sheet-foot > :last-child');
    if (folio && pages.length > 1) folio.textContent = `Página ${index + 1} de ${pages.length}`;
  });
  return pages;
}

/** Replaces what `holder` has with the sheet's pages. */
export function layOut(holder: HTMLElement, sheet: Sheet, size: PaperSize): PageCount {
  // Pages are measured apart from the screen and from each other, whose styles each change would disturb.
  const desk = Object.assign(document.createElement('div'), { className: 'sheet-desk' });
  desk.dataset.paper = holder.dataset.paper = size;
  holder.replaceChildren();
  document.body.append(desk);
  const title = shortened(sheet.title, LONGEST_TITLE);
  const parts = partsOf(sheet).map((part) => {
    desk.replaceChildren();
    return layOutPart(desk, title, part);
  });
  desk.remove();
  holder.append(...parts.flat());
  return { pages: parts.flat().length, answers: parts.at(-1)?.length ?? 0 };
}
