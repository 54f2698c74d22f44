import { changeTo } from '../../../src/core/words/changes';
import { STORED_PLACES, type Place } from '../../../src/core/words/conjugation';
import { withoutSe } from '../../../src/core/words/entry';
import { readFamilies, type Glossary } from '../files';
import { patternedLines } from '../patterned-lines';
import type { SpellChecker } from '../spell-checker';
import { inflect, marked, type Table } from './inflect';
import { MODELS } from './models';

const isThird = ({ tense, person }: Place) =>
  tense !== 'imperativo' && (person === null || person === 'él' || person === 'ellos');

/** Which cells a defective verb has. */
const DEFECTS: Record<string, (place: Place) => boolean> = {
  'third-person': isThird,
  impersonal: (place) => isThird(place) && place.person !== 'ellos',
  habitual: ({ tense }) => /^(presente.*|pretérito imperfecto|infinitivo)$/.test(tense),
};

export interface Conjugated {
  /** The entry's word, with its «se» if it has one. */
  word: string;
  infinitive: string;
  isPronominal: boolean;
  model: string;
  table: Table;
  /** The forms that dictionary-es lacks. */
  unattested: string[];
  /** The forms that dictionary-es has, and the table lacks. */
  unused: string[];
  isDefective: boolean;
  /** Other models whose forms it has as fully. */
  rivals: string[];
  /** A line of verbs.txt gave its model. */
  isRead: boolean;
}

/** The spell checker has few forms for «vos», each of which follows from that for «vosotros». */
const checkedForms = (table: Table) =>
  table.filter((_, at) => STORED_PLACES[at]?.person !== 'vos').flat();

/** With the feminines and plurals of the participle. */
export function formsIn(table: Table): string[] {
  const participles = table[STORED_PLACES.findIndex(({ tense }) => tense === 'participio')] ?? [];
  const agreeing = participles.flatMap((form) =>
    ['a', 'os', 'as'].map((ending) => form.slice(0, -1) + ending),
  );
  return [...new Set([...table.flat(), ...agreeing])];
}

function conjugated(
  word: string,
  infinitive: string,
  notes: string[],
  checker: SpellChecker,
): Conjugated {
  const made = checker.formsOfVerb(infinitive);
  const defect = notes.map((note) => DEFECTS[note]).find(Boolean);
  const named = notes.filter((note) => note in MODELS);
  const tableBy = (model: string) => {
    const stems = MODELS[model]?.(infinitive);
    const whole = stems && inflect(infinitive, stems);
    return (
      whole && STORED_PLACES.map((place, at) => (!defect || defect(place) ? (whole[at] ?? []) : []))
    );
  };
  // Two models on one line give a verb with two right conjugations: «adecuo» and «adecúo».
  const choices = named.length > 0 ? [named] : Object.keys(MODELS).map((model) => [model]);
  const candidates = choices
    .map((models) => ({
      model: models.join(' '),
      tables: models.flatMap((model) => [tableBy(model) ?? []]),
    }))
    .filter(({ tables }) => tables.every((table) => table.length > 0))
    .map(({ model, tables }) => {
      const table = STORED_PLACES.map((_, at) => [
        ...new Set(tables.flatMap((one) => one[at] ?? [])),
      ]);
      const unattested = [...new Set(checkedForms(table))].filter(
        (form) => !made.has(form) && !checker.lists(form),
      );
      return { model, table, unattested };
    })
    .sort((a, b) => a.unattested.length - b.unattested.length);
  const [best, ...others] = candidates;
  if (!best) throw new Error(`verbs.txt gives "${word}" a model that cannot apply to it.`);
  const rivals = others
    .filter(
      ({ unattested, table }) =>
        unattested.length === best.unattested.length && table.join() !== best.table.join(),
    )
    .map(({ model }) => model);
  const isPronominal = word !== infinitive || notes.includes('pronominal');
  const used = new Set(formsIn(best.table));
  const unused = [...made].filter((form) => !used.has(form) && !/(r|ndo)se$/.test(form));
  return {
    word,
    infinitive,
    isPronominal,
    isDefective: !!defect,
    ...best,
    unused,
    rivals,
    isRead: named.length > 0,
  };
}

/** The table of each verb of the glossary, by the model that dictionary-es bears out best. */
export function conjugateAll(glossary: Glossary, checker: SpellChecker): Conjugated[] {
  const notes = new Map(readFamilies('verbs.txt').map(([verb = '', ...rest]) => [verb, rest]));
  return [...glossary].flatMap(([word, senses]) => {
    const verb = senses.find(({ partOfSpeech }) => partOfSpeech === 'verbo');
    const infinitive = verb && withoutSe(verb);
    if (!infinitive) return [];
    return conjugated(word, infinitive, notes.get(word) ?? notes.get(infinitive) ?? [], checker);
  });
}

/** A wrong form is worse than none, so a table in doubt stops the build until someone reads it. */
export function requireRead(verbs: readonly Conjugated[]): void {
  const doubts = verbs
    .filter(
      ({ isRead, unattested, unused, rivals }) =>
        !isRead && [unattested, unused, rivals].flat().length > 0,
    )
    .map(
      ({ word, model, unattested, unused, rivals }) =>
        `${word}: ${[model, ...rivals].join(' or ')}? dictionary-es lacks [${unattested.join(' ')}] and adds [${unused.join(' ')}]`,
    );
  if (doubts.length > 0) {
    throw new Error(`Give each of these verbs its model in verbs.txt:\n${doubts.join('\n')}`);
  }
}

/** The lines of conjugations.txt. */
export function conjugationLines(verbs: readonly Conjugated[]): string[] {
  return patternedLines(
    verbs.map(({ word, infinitive, isPronominal, table }) => {
      const regular = inflect(infinitive, {}, true);
      const cells = table.map((forms, at) => {
        const models = regular[at] ?? [];
        const se = isPronominal && STORED_PLACES[at]?.tense === 'infinitivo' ? 'se' : '';
        const shown = forms.map(
          (form, nth) => marked(form, models[nth % models.length] ?? form) + se,
        );
        return shown.map((form) => changeTo(form, word)).join('/') || '-';
      });
      return [word, cells];
    }),
  );
}
