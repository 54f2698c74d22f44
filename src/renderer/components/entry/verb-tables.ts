import { html, nothing, type TemplateResult } from 'lit';
import {
  COMPOUND_OF,
  formsAt,
  PERSONS,
  type Cell,
  type Person,
  type Tense,
} from '../../../core/words/conjugation';
import { request } from '../../platform/bridge';
import { personName } from '../../../core/words/place-names';
import { openDialog } from '../dialog';
import './verb-tables.css';

type Simple = keyof typeof COMPOUND_OF;
const withCompounds = (...tenses: Simple[]): Tense[] => [
  ...tenses,
  ...tenses.map((tense) => COMPOUND_OF[tense]),
];

const MOODS: Record<string, Tense[]> = {
  Indicativo: withCompounds(
    'presente',
    'pretérito imperfecto',
    'pretérito perfecto simple',
    'futuro',
    'condicional',
  ),
  Subjuntivo: withCompounds(
    'presente de subjuntivo',
    'pretérito imperfecto de subjuntivo',
    'futuro de subjuntivo',
  ),
  Imperativo: ['imperativo', 'imperativo negativo'],
};
const NON_PERSONAL: Tense[] = [
  'infinitivo',
  'gerundio',
  'participio',
  'infinitivo compuesto',
  'gerundio compuesto',
];
const SELDOM_USED: Tense[] = [
  'pretérito anterior',
  'futuro de subjuntivo',
  'futuro compuesto de subjuntivo',
];

/** Every other piece of a form lies between brackets. */
const formsText = (forms: string[]) =>
  forms.map((form, nth) => [
    nth > 0 ? html`<span class="or"> o </span>` : '',
    form.split(/[[\]]/).map((piece, at) => (at % 2 === 1 ? html`<mark>${piece}</mark>` : piece)),
  ]);

function table(caption: unknown, rows: [name: string, forms: string[]][]) {
  const filled = rows.filter(([, forms]) => forms.length > 0);
  if (filled.length === 0) return [];
  return html`<table>
    <caption>
      ${caption}
    </caption>
    ${filled.map(
      ([name, forms]) =>
        html`<tr>
          <th scope="row">${name}</th>
          <td>${formsText(forms)}</td>
        </tr>`,
    )}
  </table>`;
}

/** «Vos» shares the row of «tú» where it has no form of its own. */
function tenseTable(cells: Cell[], tense: Tense) {
  const at = (person: Person) => formsAt(cells, tense, person);
  const isShared = at('vos').join() === at('tú').join();
  const nameOf = (person: Person) =>
    isShared && person === 'tú' ? 'tú, vos' : personName(person, tense);
  return table(
    [tense, SELDOM_USED.includes(tense) ? html` <small>(hoy casi no se usa)</small>` : nothing],
    PERSONS.filter((person) => !isShared || person !== 'vos').map((person) => [
      nameOf(person),
      at(person),
    ]),
  );
}

function verbTables(cells: Cell[]): TemplateResult {
  const isIrregular = cells.some(({ forms }) => forms.join().includes('['));
  const isDefective =
    formsAt(cells, 'futuro', 'yo').length * formsAt(cells, 'presente', 'yo').length === 0;
  const moods = Object.entries(MOODS).map(([mood, tenses]) => ({
    mood,
    tables: tenses.flatMap((tense) => tenseTable(cells, tense)),
  }));
  const nonPersonal = table(
    'sin persona',
    NON_PERSONAL.map((tense) => [tense, formsAt(cells, tense)]),
  );
  return html`<div
    class="verb-tables stack"
    tabindex="0"
    role="group"
    aria-label="Tiempos del verbo"
  >
    <p class="muted">
      ${isIrregular ? html`Va <mark>subrayado</mark> lo que se aparta del modelo regular.` : 'Es un verbo regular.'}
      ${isDefective ? 'Solo se muestran las formas que suelen usarse.' : nothing}
    </p>
    ${[...moods, { mood: 'Formas no personales', tables: [nonPersonal] }]
      .filter(({ tables }) => tables.length > 0)
      .map(
        ({ mood, tables }) =>
          html`<h3>${mood}</h3>
            <div class="tenses">${tables}</div>`,
      )}
  </div>`;
}

export async function openTables(verb: string): Promise<void> {
  const cells = await request('word:conjugate', verb);
  if (cells) await openDialog(`Conjugación de «${verb}»`, () => verbTables(cells));
}
