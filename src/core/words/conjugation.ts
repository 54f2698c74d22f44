import { attach } from './pronouns';

/** «Usted» goes with «él», and «ustedes» with «ellos». */
export const PERSONS = ['yo', 'tú', 'vos', 'él', 'nosotros', 'vosotros', 'ellos'] as const;
export type Person = (typeof PERSONS)[number];

export const REFLEXIVE: Record<Person, string> = {
  yo: 'me',
  tú: 'te',
  vos: 'te',
  él: 'se',
  nosotros: 'nos',
  vosotros: 'os',
  ellos: 'se',
};

/** Each simple tense, and the compound one that «haber» makes in it. */
export const COMPOUND_OF = {
  presente: 'pretérito perfecto compuesto',
  'pretérito imperfecto': 'pretérito pluscuamperfecto',
  'pretérito perfecto simple': 'pretérito anterior',
  futuro: 'futuro compuesto',
  condicional: 'condicional compuesto',
  'presente de subjuntivo': 'pretérito perfecto de subjuntivo',
  'pretérito imperfecto de subjuntivo': 'pretérito pluscuamperfecto de subjuntivo',
  'futuro de subjuntivo': 'futuro compuesto de subjuntivo',
  infinitivo: 'infinitivo compuesto',
  gerundio: 'gerundio compuesto',
} as const;

export type SimpleTense = keyof typeof COMPOUND_OF | 'imperativo' | 'participio';
export type Tense =
  SimpleTense | (typeof COMPOUND_OF)[keyof typeof COMPOUND_OF] | 'imperativo negativo';

export interface Place {
  tense: Tense;
  /** Null for an infinitive, a gerund or a participle. */
  person: Person | null;
}

export interface Cell extends Place {
  /** Most cells have one. The irregular part is in brackets: `t[uve]`. */
  forms: string[];
}

/** The places of the cells that the build stores, in their order. The rest follow from these. */
export const STORED_PLACES = (
  [...Object.keys(COMPOUND_OF), 'imperativo', 'participio'] as SimpleTense[]
).flatMap((tense): (Place & { tense: SimpleTense })[] =>
  ['infinitivo', 'gerundio', 'participio'].includes(tense)
    ? [{ tense, person: null }]
    : PERSONS.map((person) => ({ tense, person })),
);

export const unmarked = (form: string): string => form.replace(/[[\]]/g, '');

export const formsAt = (cells: readonly Cell[], tense: Tense, person: Person | null = null) =>
  cells.find((cell) => cell.tense === tense && cell.person === person)?.forms ?? [];

/** Only infinitives, gerunds and commands have their pronouns joined to them. */
export const joinsPronouns = ({ tense }: Place): boolean =>
  /^(infinitivo|gerundio|imperativo$)/.test(tense);

/** «Irse» keeps the d that every other verb drops, and says «vámonos». */
const OWN_COMMANDS: Partial<Record<string, string[]>> = {
  id: ['i[d]os', 'i[r]os'],
  vayamos: ['[vámo]nos'],
};

function joined(form: string, pronoun: string): string[] {
  const [word = '', ...rest] = unmarked(form).split(' ');
  const whole = [attach(word, [pronoun]), ...rest].join(' ');
  const shift = rest.length > 0 ? pronoun.length : 0;
  const [from, to] = [form.indexOf('[') + shift, form.indexOf(']') - 1 + shift];
  const marked = `${whole.slice(0, from)}[${whole.slice(from, to)}]${whole.slice(to)}`;
  return OWN_COMMANDS[word] ?? [form.includes('[') ? marked : whole];
}

function withReflexive(cell: Cell): Cell {
  if (cell.tense === 'participio') return cell;
  const pronoun = REFLEXIVE[cell.person ?? 'él'];
  const forms = cell.forms.flatMap((form) =>
    joinsPronouns(cell) ? joined(form, pronoun) : form.replace(/^(no )?/, `$1${pronoun} `),
  );
  return { ...cell, forms: [...new Set(forms)] };
}

/** A verb's stored cells: no pronouns, and none for the forms that it lacks. */
export interface Paradigm {
  cells: Cell[];
  isPronominal: boolean;
}

export function paradigmOf(stored: string[][]): Paradigm {
  const cells = STORED_PLACES.map((place, at) => ({ ...place, forms: stored[at] ?? [] }));
  const [infinitive = ''] = formsAt(cells, 'infinitivo');
  return {
    cells: cells
      .filter(({ forms }) => forms.length > 0)
      .map((cell) =>
        cell.tense === 'infinitivo' ? { ...cell, forms: [infinitive.replace(/se$/, '')] } : cell,
      ),
    isPronominal: infinitive.endsWith('se'),
  };
}

/** The simple cells, the compound ones and the negative commands, all without pronouns. */
export function allCells(cells: readonly Cell[], haber: readonly Cell[]): Cell[] {
  const participles = formsAt(cells, 'participio');
  const following = cells.flatMap(({ tense, person }): Cell[] => {
    if (tense === 'imperativo') {
      const forms = formsAt(cells, 'presente de subjuntivo', person).map((form) => `no ${form}`);
      return [{ tense: 'imperativo negativo', person, forms }];
    }
    const compound = (COMPOUND_OF as Partial<Record<Tense, Tense>>)[tense];
    const forms = formsAt(haber, tense, person)
      .map(unmarked)
      .filter((auxiliary) => auxiliary !== 'hay')
      .flatMap((auxiliary) => participles.map((participle) => `${auxiliary} ${participle}`));
    return compound && forms.length > 0 ? [{ tense: compound, person, forms }] : [];
  });
  return [...cells, ...following];
}

/** Every cell of a verb's tables, as it is said. */
export function conjugate({ cells, isPronominal }: Paradigm, haber: Paradigm): Cell[] {
  const all = allCells(cells, haber.cells);
  return isPronominal ? all.map(withReflexive) : all;
}
