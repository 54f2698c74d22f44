import { readFileSync } from 'node:fs';
import { fold, SPELLED_WORD } from '../../src/core/words/letters';
import { fromRoot } from '../paths';
import { readFamilies } from './files';
import { Affixes, readStems, type Stem } from './hunspell';

// Flags of dictionary-es. The others attach pronouns to verbs.
const INFLECTION = /[SGREIXD]/;
const PREFIX = /[a-w]/;
const DERIVATION = /[ABCFHJKLMNOPQTU]/;
const REGULAR_VERB = 'RED';

/** Longer forms of rare verbs would add a megabyte that no board can show. */
const LONGEST_CONJECTURE = 7;
const INFINITIVE_WITH_SE = /[aeií]rse$/;

/** A dictionary form, then its inflections, all with their tildes. */
export type Family = string[];

export interface Vocabulary {
  /** Folded, of every length. */
  accepted: Set<string>;
  /** What the spell checker and the supplement know, accepted or not. */
  families: Family[];
  /** Verbs that only the plain list has, conjugated as regular ones to learn their tildes. */
  conjectured: string[];
}

export function readPackageWords(...path: string[]): string[] {
  return JSON.parse(readFileSync(fromRoot('node_modules', ...path), 'utf8')) as string[];
}

export function readVocabulary(): Vocabulary {
  const plain = readPackageWords('an-array-of-spanish-words', 'index.json');
  const affixes = new Affixes(fromRoot('node_modules/dictionary-es/index.aff'));
  const stems = readStems(fromRoot('node_modules/dictionary-es/index.dic')).filter(({ word }) =>
    SPELLED_WORD.test(word),
  );
  const familyOf = (stem: Stem): Family => [
    stem.word,
    ...affixes.apply(stem, INFLECTION).map(({ word }) => word),
  ];

  const supplement = readFamilies('supplement.txt');
  const inflects = ({ flags }: Stem) => INFLECTION.test(flags);
  const derived = [PREFIX, DERIVATION].flatMap((flags) =>
    stems.flatMap((stem) => affixes.apply(stem, flags)),
  );

  // Stems that do not inflect are mostly verbs with pronouns and abbreviations; the supplement has
  // the real words among them. Where the plain list knows a word, its inflections are the better.
  const accepted = new Set(plain);
  const refused = new Set(readFamilies('refused.txt').flat());
  const additions = [...stems, ...derived]
    .filter((stem) => inflects(stem) && !accepted.has(fold(stem.word)) && !refused.has(stem.word))
    .flatMap(familyOf)
    .filter((word) => !INFINITIVE_WITH_SE.test(word));
  for (const word of [...additions, ...supplement.flat()]) accepted.add(fold(word));

  const families = [...[...stems, ...derived].map(familyOf), ...supplement];
  const known = new Set(families.map(([form = '']) => fold(form)));
  const conjectured = plain
    .filter((word) => /[aei]r$/.test(word) && !known.has(word) && accepted.has(`${word}emos`))
    .flatMap((word) => familyOf({ word, flags: REGULAR_VERB }))
    .filter((word) => word.length <= LONGEST_CONJECTURE);

  return { accepted, families, conjectured };
}
