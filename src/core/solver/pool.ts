/** How well a word is known. */
export const FAME = { rare: 0, known: 1, everyday: 2 } as const;

/** By fame: how likely a word is taken to be the secret. Coarse, so that like words are equals. */
export const WEIGHTS = [1, 16, 32] as const;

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
  isOffensive(word: string): boolean;
}

/** The dictionary forms, or with `anyForm` every accepted word. The best known come first. */
export function poolOf(lists: CoachLists, anyForm: boolean): readonly Form[] {
  if (!anyForm) return lists.forms;
  const pool = new Map(lists.forms.map((form) => [form.word, form]));
  for (const word of lists.common()) {
    pool.set(word, { topics: [], ...pool.get(word), word, fame: FAME.everyday });
  }
  // Counts of use reach few of the forms of a verb, however well known it is.
  for (const word of lists.accepted()) {
    if (!pool.has(word)) pool.set(word, { word, fame: FAME.known, topics: [] });
  }
  return [...pool.values()].sort((a, b) => b.fame - a.fame);
}

/** The same pool if it has the secret. A challenge's may be offensive, or have left the lists. */
export const withSecret = (pool: readonly Form[], secret: string): readonly Form[] =>
  pool.some(({ word }) => word === secret)
    ? pool
    : [...pool, { word: secret, fame: FAME.rare, topics: [] }];
