import { isPhrase, withoutSe } from '../../src/core/words/entry';
import { fold } from '../../src/core/words/letters';
import type { DictionaryForm } from '../../src/core/words/reading';
import { readFamilies, type Glossary } from './files';
import { membersOf, type Family } from './spell-checker';
import type { Vocabulary } from './vocabulary';

/** For each spelling, the dictionary forms that the affix rules and the tables give it. */
export function dictionaryForms(
  { families, tabled, conjectured, inflect }: Vocabulary,
  entries: Glossary,
): Map<string, DictionaryForm[]> {
  const unrelated = new Set(
    readFamilies('unrelated.txt').flatMap(([head, ...words]) =>
      words.map((word) => `${head} ${word}`),
    ),
  );
  const forms = new Map<string, DictionaryForm[]>();
  const relate = (spellings: string[], word: string, isVerb = false) => {
    for (const spelling of spellings) {
      const known = forms.get(spelling) ?? [];
      const same = known.find((form) => form.word === word);
      if (same) same.isVerb ||= isVerb;
      else forms.set(spelling, [...known, { word, isVerb }]);
    }
  };
  /** One false form discredits the flag that made it, and so its whole group. */
  const ifTrue = (head: string, group: string[]) =>
    group.some((form) => unrelated.has(`${head} ${form}`)) ? [] : group;

  /** «Quejo» is a form of «quejarse» alone, and «levanto» of «levantar» and «levantarse». */
  const withPronominal = (form: DictionaryForm): DictionaryForm[] => {
    const pronominal = { word: `${form.word}se`, isVerb: true };
    if (!form.isVerb || entries.get(pronominal.word)?.[0]?.partOfSpeech !== 'verbo') return [form];
    return entries.has(form.word) ? [form, pronominal] : [pronominal];
  };

  const unpaired: string[][] = [];
  const addFamily = ({ head, plurals, feminines, conjugated }: Family) => {
    const verbForms = ifTrue(head, conjugated);
    relate([head], head, verbForms.length > 0);
    relate(verbForms, head, true);
    relate(ifTrue(head, plurals), head);
    // The flag for the feminine also pairs words that only look like a pair: «cerco» and «cerca».
    const [feminine = head] = feminines;
    const isOwnWord = entries.has(feminine) && !entries.has(head);
    if (isOwnWord || ifTrue(head, feminines).length < feminines.length) unpaired.push(feminines);
    else relate(feminines, head);
  };
  const isBare = (family: Family) => membersOf(family).length === 1;
  [...families.filter((family) => !isBare(family)), ...tabled].forEach(addFamily);

  // The spell checker files some words only under others: «bebida» under «beber».
  const spelled = new Set(families.flatMap(membersOf));
  const folded = new Set([...spelled].map(fold));
  const fits = (form: string) => spelled.has(form) || !folded.has(fold(form));
  const defined = new Set<string>();
  for (const sense of [...entries.values()].flat()) {
    const { partOfSpeech, article } = sense;
    const word = withoutSe(sense);
    if (isPhrase(word)) continue;
    relate([word], word, partOfSpeech === 'verbo');
    if (article === 'los' || article === 'las') continue;
    if (partOfSpeech !== 'sustantivo' && partOfSpeech !== 'adjetivo') continue;
    const flags = partOfSpeech === 'adjetivo' && word.endsWith('o') ? 'SG' : 'S';
    const inflections = membersOf(inflect({ word, flags })).filter(fits);
    relate(ifTrue(word, inflections), word);
    for (const form of inflections) defined.add(form);
  }

  for (const feminines of unpaired) {
    const [singular = ''] = feminines;
    if (!forms.has(singular)) relate(feminines, singular);
  }

  const settled = new Set([...forms.keys()]);
  for (const { head, conjugated } of conjectured) {
    relate(
      [head, ...conjugated].filter((form) => !settled.has(form) && fits(form)),
      head,
      true,
    );
  }

  // A stem with no flags is a word that does not inflect, or an irregular form: «hay», «países».
  const irregular = new Set(
    [...tabled, ...conjectured].flatMap((family) => membersOf(family).slice(1)),
  );
  for (const { head } of families.filter(isBare)) {
    if (!irregular.has(head) && !defined.has(head)) relate([head], head);
  }
  return new Map([...forms].map(([spelling, all]) => [spelling, all.flatMap(withPronominal)]));
}
