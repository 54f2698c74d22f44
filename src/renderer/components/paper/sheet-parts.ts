import { html } from 'lit';
import type { Exercises } from '../../../core/paper/exercises';
import type { Sheet } from '../../../core/paper/sheet';
import { leftOutCount, leftOutHeading, OMISSION_NAMES } from '../../text/paper';
import { crosswordParts } from './crossword-parts';
import { examParts } from './exam-parts';
import { matchingParts } from './matching-parts';
import { heading, type Drawn, type Part, type Run } from './part';
import { wordSearchParts } from './word-search-parts';

function drawn(exercises: Exercises): Drawn {
  switch (exercises.kind) {
    case 'crossword':
      return crosswordParts(exercises.grids);
    case 'word-search':
      return wordSearchParts(exercises);
    case 'matching':
      return matchingParts(exercises.groups);
    case 'exam':
      return examParts(exercises.versions);
  }
}

function leftOutRuns(sheet: Sheet): Run[] {
  const count = leftOutCount(sheet);
  return sheet.leftOut.map(({ reason, entries }, index): Run => {
    const names = entries.map(
      (entry, at) => html`<span><bdi>${entry}</bdi>${at < entries.length - 1 ? '; ' : '.'}</span>`,
    );
    const head = index === 0 ? [heading(leftOutHeading(count))] : [];
    return { look: 'names', items: [...head, html`<b>${OMISSION_NAMES[reason]}: </b>`, ...names] };
  });
}

/** The pupils' parts, then the teacher's. */
export function partsOf(sheet: Sheet): Part[] {
  if (!sheet.exercises) return [];
  const { parts, answers } = drawn(sheet.exercises);
  return [...parts, { name: 'Soluciones', runs: [...answers, ...leftOutRuns(sheet)] }];
}
