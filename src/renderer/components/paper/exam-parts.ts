import { html } from 'lit';
import { SHEET_NAMES } from '../../../core/paper/options';
import type { PaperWord } from '../../../core/paper/paper-word';
import { answerWithOthers, heading, numbered, whole, type Drawn } from './part';

const TASK = 'Escribe la palabra que corresponde a cada pista. Cuida la ortografía y las tildes.';

const nameOf = (version: number) => `${SHEET_NAMES.exam} · Versión ${version === 0 ? 'A' : 'B'}`;

const question = ({ clue }: PaperWord, at: number) =>
  html`<div class="sheet-question">${numbered(at + 1, html`<bdi>${clue}</bdi>`)} <u></u></div>`;

export function examParts(versions: readonly PaperWord[][]): Drawn {
  return {
    parts: versions.map((words, version) => ({
      name: nameOf(version),
      task: TASK,
      outOf: words.length,
      runs: [whole(...words.map(question))],
    })),
    answers: versions.map((words, version) => ({
      look: 'answer-columns',
      items: [
        heading(nameOf(version)),
        ...words.map((word, at) => numbered(at + 1, answerWithOthers(word))),
      ],
    })),
  };
}
