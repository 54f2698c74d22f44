import { html, type TemplateResult } from 'lit';
import type { MatchingGroup } from '../../../core/paper/matching';
import { SHEET_NAMES } from '../../../core/paper/options';
import { ALPHABET } from '../../../core/words/letters';
import { upper } from '../../text/format';
import { heading, numbered, whole, type Drawn } from './part';

const letterOf = (place: number) => upper(ALPHABET.charAt(place));

const pairs = ({ words, clues }: MatchingGroup): TemplateResult =>
  html`<div class="sheet-pairs">
    ${words.map(
      ({ number, written }, at) =>
        html`<div>
          ${numbered(number, html`<bdi>${written}</bdi>`)}
          ${numbered(letterOf(at), html`<bdi>${clues[at]}</bdi>`)}
        </div>`,
    )}
  </div>`;

export function matchingParts(groups: readonly MatchingGroup[]): Drawn {
  const answers = groups
    .flatMap(({ words }) => words)
    .map(({ number, written, answers: places }) =>
      numbered(
        number,
        html`<strong>${places.map(letterOf).join(' o ')}</strong> <bdi>${written}</bdi>`,
      ),
    );
  const task = `Une con una línea cada palabra con su pista${groups.length > 1 ? ', dentro de cada recuadro' : ''}.`;
  return {
    parts: [{ name: SHEET_NAMES.matching, task, runs: [whole(...groups.map(pairs))] }],
    answers: [{ look: 'answer-columns', items: [heading(SHEET_NAMES.matching), ...answers] }],
  };
}
