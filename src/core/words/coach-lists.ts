/** How well a word is known. */
export const FAME = { rare: 0, known: 1, everyday: 2 } as const;

/** A word that a person could take for the secret. */
export interface Form {
  /** Folded. */
  word: string;
  fame: number;
  /** Those of its entries in the glossary. */
  topics: readonly string[];
}

/** The words of one length, folded, with no offensive one. */
export interface CoachLists {
  /** Every dictionary form, the best known first. */
  forms: readonly Form[];
  /** Most frequent first, inflected or not. */
  common(): readonly string[];
  accepted(): readonly string[];
  /** The plurals, feminines and conjugated forms of the glossary's words. Slow. */
  inflected(): readonly string[];
  isOffensive(word: string): boolean;
}
