import { fold } from '../../src/core/words/letters';
import { readFamilies, readGlossary, readPackageWords, type Glossary } from './files';
import type { Stem } from './hunspell';
import { membersOf, SpellChecker, type Family } from './spell-checker';
import { conjugateAll, formsIn, type Conjugated } from './verbs/tables';

// Flags of dictionary-es.
const INFLECTION = /[SGREIXD]/;
const REGULAR_VERB = 'RED';

/** The affix rules give other endings false plurals as well as true ones: «sofaes». */
const PLAINLY_INFLECTED = /([aeo]|or|ón|al)$/;
const INFINITIVE = /[aeií]r$/;
const INFINITIVE_WITH_SE = /[aeií]rse$/;
const GERUND_WITH_SE = /(a|ie|ye)ndose$/;

export interface Vocabulary {
  /** Folded, of every length. */
  accepted: Set<string>;
  /** What the spell checker and the supplement know, accepted or not. */
  families: Family[];
  /** What the project's tables add: conjugations, irregular forms and diminutives. */
  tabled: Family[];
  /** Verbs that no source conjugates, put through the regular rules. */
  conjectured: Family[];
  /** The verbs of the glossary. */
  verbs: Conjugated[];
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

export function readVocabulary(glossary: Glossary = readGlossary()): Vocabulary {
  const plain = readPackageWords('an-array-of-spanish-words', 'index.json');
  const checker = new SpellChecker();
  const verbs = conjugateAll(glossary, checker);
  // A checked table replaces the spell checker's forms, among which are «semos» and «reíno».
  const tabledWhole = new Set(verbs.flatMap((verb) => (verb.isDefective ? [] : verb.infinitive)));
  const inflect = (stem: Stem): Family => ({
    ...checker.inflect(stem),
    ...(tabledWhole.has(stem.word) && { conjugated: [] }),
  });
  const refused = new Set(readFamilies('refused.txt').flat());
  const stems = checker.stems.filter(({ word }) => !refused.has(word));
  const supplement = readFamilies('supplement.txt').map(listedFamily);
  const families = [...stems.map(inflect), ...supplement];
  const tabled = [
    ...verbs.map(({ infinitive, table }) => ({
      ...listedFamily([infinitive]),
      conjugated: formsIn(table).filter((form) => form !== infinitive),
    })),
    ...readFamilies('irregular.txt').map(listedFamily),
    ...readFamilies('diminutives.txt').map(([head = '', ...plurals]) => ({
      ...listedFamily([head]),
      plurals,
    })),
  ];

  // Stems that do not inflect are mostly verbs with pronouns and abbreviations; the supplement has
  // the real words among them. Where the plain list knows a word, its inflections are the better.
  const known = new Set(plain);
  const additions = stems
    .filter(({ word, flags }) => INFLECTION.test(flags) && !known.has(fold(word)))
    .map(inflect);
  // The plain list also lacks some plurals and feminines of the words that it has.
  const agreeing = stems
    .filter(({ word }) => PLAINLY_INFLECTED.test(word))
    .flatMap((stem) => {
      const parts = glossary.get(stem.word)?.map(({ partOfSpeech }) => partOfSpeech) ?? [];
      if (parts.includes('adjetivo')) return inflect(stem);
      return parts.includes('sustantivo') ? { ...inflect(stem), feminines: [] } : [];
    });
  const listed = [...additions, ...agreeing, ...supplement, ...tabled].flatMap(membersOf);
  const accepted = new Set([...plain, ...listed.map(fold)]);

  // «Disperse» is a form of «dispersar»; «arrepentirse» is a verb with a pronoun.
  const conjugated = new Set(
    [...families, ...tabled].flatMap(({ head, conjugated }) =>
      conjugated.filter((form) => form !== `${head}se`),
    ),
  );
  for (const word of accepted) {
    const hasSe =
      GERUND_WITH_SE.test(word) || (INFINITIVE_WITH_SE.test(word) && !conjugated.has(word));
    if (hasSe) accepted.delete(word);
  }

  const infinitives = new Set(
    [...families, ...tabled].flatMap(({ head, conjugated }) => (conjugated[0] ? fold(head) : [])),
  );
  const conjectured = plain
    .filter(
      (word) => /.{2}[aei]r$/.test(word) && !infinitives.has(word) && accepted.has(gerundOf(word)),
    )
    .map((word) => inflect({ word, flags: REGULAR_VERB }));

  return { accepted, families, tabled, conjectured, verbs, inflect };
}
