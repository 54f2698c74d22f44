import { fold, SPELLED_WORD } from '../../src/core/words/letters';
import { fromRoot } from '../paths';
import { readFamilies, readPackageWords } from './files';
import { Affixes, readStems, type Stem } from './hunspell';

// Flags of dictionary-es. The others attach pronouns to verbs.
const INFLECTION = /[SGREIXD]/;
const PREFIX = /[a-w]/;
const DERIVATION = /[ABCFHJKLMNOPQTU]/;
const REGULAR_VERB = 'RED';

const INFINITIVE = /[aeií]r$/;
const INFINITIVE_WITH_SE = /[aeií]rse$/;
const GERUND_WITH_SE = /(a|ie|ye)ndose$/;

/** A dictionary form and its inflections, all with their tildes. */
export interface Family {
  head: string;
  plurals: string[];
  /** Singular and plural. */
  feminines: string[];
  conjugated: string[];
}

export const membersOf = ({ head, plurals, feminines, conjugated }: Family): string[] => [
  head,
  ...plurals,
  ...feminines,
  ...conjugated,
];

export interface Vocabulary {
  /** Folded, of every length. */
  accepted: Set<string>;
  /** What the spell checker and the supplement know, accepted or not. */
  families: Family[];
  /** What the project's tables add: irregular forms and diminutives. */
  tabled: Family[];
  /** Verbs that no source conjugates, put through the regular rules. */
  conjectured: Family[];
  /** What the affix rules make of a word with these flags. */
  inflect: (stem: Stem) => Family;
}

const gerundOf = (verb: string) => verb.replace(/ar$/, 'ando').replace(/[ei]r$/, 'iendo');

/** A line of a table does not say how its forms differ; only a verb has more than a few. */
function listedFamily([head = '', ...forms]: string[]): Family {
  const isVerb =
    INFINITIVE.test(head) && forms.some((form) => !/^(es|as?)$/.test(form.slice(head.length)));
  return { head, plurals: isVerb ? [] : forms, feminines: [], conjugated: isVerb ? forms : [] };
}

export function readVocabulary(): Vocabulary {
  const plain = readPackageWords('an-array-of-spanish-words', 'index.json');
  const affixes = new Affixes(fromRoot('node_modules/dictionary-es/index.aff'));
  const stems = readStems(fromRoot('node_modules/dictionary-es/index.dic')).filter(({ word }) =>
    SPELLED_WORD.test(word),
  );
  const inflect = (stem: Stem): Family => {
    const formsBy = (flags: RegExp) => affixes.apply(stem, flags).map(({ word }) => word);
    return {
      head: stem.word,
      plurals: formsBy(/S/),
      feminines: formsBy(/G/),
      conjugated: formsBy(/[REIXD]/),
    };
  };
  const derived = [PREFIX, DERIVATION].flatMap((flags) =>
    stems.flatMap((stem) => affixes.apply(stem, flags)),
  );
  const supplement = readFamilies('supplement.txt').map(listedFamily);
  const families = [...[...stems, ...derived].map(inflect), ...supplement];
  const tabled = [
    ...readFamilies('irregular.txt').map(listedFamily),
    ...readFamilies('diminutives.txt').map(([head = '', ...plurals]) => ({
      ...listedFamily([head]),
      plurals,
    })),
  ];

  // Stems that do not inflect are mostly verbs with pronouns and abbreviations; the supplement has
  // the real words among them. Where the plain list knows a word, its inflections are the better.
  const known = new Set(plain);
  const refused = new Set(readFamilies('refused.txt').flat());
  const additions = [...stems, ...derived]
    .filter(({ word, flags }) => INFLECTION.test(flags) && !known.has(fold(word)))
    .filter(({ word }) => !refused.has(word))
    .map(inflect);
  const listed = [...additions, ...supplement, ...tabled].flatMap(membersOf);
  const accepted = new Set([...plain, ...listed.map(fold)]);

  // «Disperse» is a form of «dispersar»; «arrepentirse» is a verb with a pronoun.
  const conjugated = new Set(
    families.flatMap(({ head, conjugated }) => conjugated.filter((form) => form !== `${head}se`)),
  );
  for (const word of accepted) {
    const hasSe =
      GERUND_WITH_SE.test(word) || (INFINITIVE_WITH_SE.test(word) && !conjugated.has(word));
    if (hasSe) accepted.delete(word);
  }

  const verbs = new Set(
    [...families, ...tabled].flatMap(({ head, conjugated }) => (conjugated[0] ? fold(head) : [])),
  );
  const conjectured = plain
    .filter((word) => /.{2}[aei]r$/.test(word) && !verbs.has(word) && accepted.has(gerundOf(word)))
    .map((word) => inflect({ word, flags: REGULAR_VERB }));

  return { accepted, families, tabled, conjectured, inflect };
}
