import { groupBy } from '../../src/core/values/group-by';
import { SPELLED_WORD } from '../../src/core/words/letters';
import { fromRoot } from '../paths';
import { Affixes, readStems, type Stem } from './hunspell';

// Flags of dictionary-es. The others attach pronouns to verbs.
const PREFIX = /[a-w]/;
const DERIVATION = /[ABCFHJKLMNOPQTU]/;
const CONJUGATION = /[REIXD]/;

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

const FALSE_TILDE = /é(?=reis$)/;

/** Two slips of its rules: «tuviéreis» has no tilde, and «reid» has one. */
const mended = (form: string) => form.replace(FALSE_TILDE, 'e').replace(/(?<=[aeo])id$/, 'íd');

/** The words of dictionary-es, but for names. */
export class SpellChecker {
  readonly affixes = new Affixes(fromRoot('node_modules/dictionary-es/index.aff'));
  /** Those that it lists, and those that a prefix or a suffix makes of them. */
  readonly stems: Stem[];
  private readonly byWord: Map<string, Stem[]>;

  constructor() {
    const listed = readStems(fromRoot('node_modules/dictionary-es/index.dic')).filter(({ word }) =>
      SPELLED_WORD.test(word),
    );
    for (const stem of listed) stem.word = stem.word.replace(FALSE_TILDE, 'e');
    const derived = [PREFIX, DERIVATION].flatMap((flags) =>
      listed.flatMap((stem) => this.affixes.apply(stem, flags)),
    );
    this.stems = [...listed, ...derived];
    this.byWord = groupBy(this.stems, ({ word }) => word);
  }

  /** What the affix rules make of a word with these flags. */
  inflect(stem: Stem): Family {
    const formsBy = (flags: RegExp) => this.affixes.apply(stem, flags).map(({ word }) => word);
    return {
      head: stem.word,
      plurals: formsBy(/S/),
      feminines: formsBy(/G/),
      conjugated: formsBy(CONJUGATION).map(mended),
    };
  }

  /** Those that its rules make. It lists the most irregular as words of their own. */
  formsOfVerb(verb: string): Set<string> {
    return new Set(this.byWord.get(verb)?.flatMap((stem) => this.inflect(stem).conjugated));
  }

  lists(word: string): boolean {
    return this.byWord.has(word);
  }
}
