import { oneOf, type Stress } from '../../../src/core/spelling/rules/rule';
import { TILDES } from '../../../src/core/spelling/rules/tildes';
import { WITH_TILDE } from '../../../src/core/spelling/stressed-vowel';
import type { Syllables } from '../../../src/core/words/entry';
import type { Lexicon } from '../../../src/core/words/lexicon';
import { syllablesOf } from '../syllables';
import type { Form } from './form';
import { verdictOf, type Finding } from './letter-findings';

/** Such a word keeps a foreign spelling, which Spanish rules do not explain. */
export const FOREIGN =
  /w|(?<!^de|^tra)sh|ck|[pt]h|([bdfgkmpstz])\1|[^aeiouáéíóú]y(?![aeiouáéíóú])|ings?$|ckey|^beige|^s[^aeiouáéíóú]|ou|^[^aeiouáéíóú]*$/;

/** What the spell checker's list has with a tilde that the rules of 2010 do not give it. */
export const OUTDATED = oneOf(`cént dí ión muón pión prión pár sís trué íd ó séis (h|fl|l)uís?
  (r|cr|gu|f|l|fr|p|m)i(é|ó|áis|éis) aquél(l[oa]s?)? ést?[eoa]s? sólo mentíses *iéreis`);

function stressOf({ parts, stressed }: Syllables): Stress {
  if (parts.length === 1) return 'monosílaba';
  return (['aguda', 'llana', 'esdrújula'] as const)[parts.length - 1 - stressed] ?? 'sobresdrújula';
}

export interface TildeFinding extends Finding {
  /** Null for an adverb in -mente, which has two stresses. */
  syllables: Syllables | null;
}

export function tildeFinding(form: Form, lexicon: Lexicon): TildeFinding | null {
  const { word, kind } = form;
  if (FOREIGN.test(word) || OUTDATED.test(word)) return null;
  const [, adjective] = /^(.{3,})mente$/.exec(word) ?? [];
  if (adjective && kind !== 'verb') {
    const rule = TILDES.find(({ hasTilde }) => hasTilde === undefined);
    const isAdverb = lexicon.lookUp(adjective).some((found) => found.word === adjective);
    const isSure = isAdverb && lexicon.entry(word)?.partOfSpeech === 'adverbio';
    return rule && isSure ? { rule, verdict: 'obeys', syllables: null, base: adjective } : null;
  }
  const syllables = syllablesOf(word);
  const stress = stressOf(syllables);
  if (syllables.parts.join('') !== word) return null;
  const rule = TILDES.find(
    (rule) =>
      rule.hasTilde !== undefined &&
      (rule.stress?.includes(stress) ?? true) &&
      (rule.where?.test(word) ?? true),
  );
  if (!rule) return null;
  const obeys = rule.hasTilde === WITH_TILDE.test(word);
  return { rule, syllables, verdict: verdictOf(rule, obeys, { ...form, headword: word }) };
}
