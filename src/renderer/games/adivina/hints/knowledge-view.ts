import { html, nothing } from 'lit';
import type { Hint } from '../../../../core/tiles/hint';
import type { AdivinaView } from '../../../../core/games/adivina/types';
import { isSolved, type ScoredRow } from '../../../../core/tiles/scoring';
import { announce } from '../../../platform/announce';
import { openDialog } from '../../../components/dialog';
import { boardName } from '../boards-view';
import { knowledgeText } from '../../../text/knowledge';

/** With several boards each has a title, and the tries left are said once, at the end. */
function sectionsOf(view: AdivinaView): { title: string | null; facts: string[] }[] {
  const { tries, hints, choice, list } = view;
  const chosen: Hint[] = choice?.topic ? [{ kind: 'topic', topic: choice.topic }] : [];
  if (list?.shownClue && hints.length === 0)
    chosen.push({ kind: 'definition', definition: list.shownClue });
  const factsOf = (rows: ScoredRow[]) => knowledgeText(rows, tries, [...chosen, ...hints]);
  const open = view.boards.find((rows) => !rows.some(isSolved)) ?? [];
  if (view.boards.length === 1 || open.length === 0) return [{ title: null, facts: factsOf(open) }];
  return [
    ...view.boards.map((rows, index) => ({
      title: boardName(view, index),
      facts: rows.some(isSolved) ? ['Resuelto.'] : factsOf(rows).slice(0, -1),
    })),
    { title: 'Intentos', facts: factsOf(open).slice(-1) },
  ];
}

export function announceKnowledge(view: AdivinaView): void {
  const lines = sectionsOf(view).flatMap(({ title, facts }) =>
    title ? [`${title}.`, ...facts] : facts,
  );
  announce(lines.join(' '));
}

export function showKnowledge(view: AdivinaView): void {
  const sections = sectionsOf(view).map(
    ({ title, facts }) =>
      html`<section>
        ${title ? html`<h3>${title}</h3>` : nothing}
        <ul class="facts">
          ${facts.map((fact) => html`<li>${fact}</li>`)}
        </ul>
      </section>`,
  );
  void openDialog('Lo que ya sabes', () => html`<div class="stack">${sections}</div>`);
}
