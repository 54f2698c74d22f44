import type { DoubtKind } from '../doubts';

export interface Rule {
  /** Stored in games: it never changes. */
  id: string;
  name: string;
  /** One sentence for a child of eight. A rule with exceptions owns up to them. */
  text: string;
  /** Three words that obey it, so that two are left besides the one being explained. */
  examples: string;
  /** Dictionary forms that break it, with spaces between them. A `*` stands for any letters. */
  except?: string;
  /** What the word on which it hangs is to the one explained. A verb's form hangs on its verb. */
  link?: 'singular' | 'plural' | 'origin';
}

/** A rule that chooses between letters. Only the dictionary build reads its conditions. */
export interface LetterRule extends Rule {
  doubts: readonly [DoubtKind, ...DoubtKind[]];
  writes: string;
  /** The one letter that it rules out, if it is silent about the third. */
  not?: string;
  /** Tested on the word with `_` for the doubtful letters, so it cannot lean on the answer. */
  where: RegExp;
  /** Only for forms of the verbs whose infinitive matches. */
  verbs?: RegExp;
  /** Only past the verb's stem: «lavaba», but not «lava». */
  inEnding?: true;
  /** Only for the last letter of the verb's stem: the second c of «cocer». */
  atStemEnd?: true;
  /** It depends on sound or meaning, so a word written otherwise is outside it, and no exception. */
  onlyWhereWritten?: true;
  /** Only for words that are no verbs, adverbs or linking words, and whose dictionary form matches. */
  of?: RegExp;
  /** Only for these dictionary forms, each with the relative that shows it: `canción:canto`. */
  relatives?: string;
  /** Only for what the glossary calls an adjective. */
  adjectives?: true;
}

export type Stress = 'monosílaba' | 'aguda' | 'llana' | 'esdrújula' | 'sobresdrújula';

/** A word takes the first of these that fits it. */
export interface TildeRule extends Rule {
  /** Absent for adverbs in -mente, which follow their adjective. */
  hasTilde?: boolean;
  stress?: readonly Stress[];
  where?: RegExp;
}

/** For a rule that depends on meaning, which letters cannot tell: just these words. */
export const oneOf = (words: string): RegExp =>
  new RegExp(`^(?:${words.trim().replaceAll('*', '.*').split(/\s+/).join('|')})$`);
