import { FAME, type CoachLists, type Form } from '../words/coach-lists';

/** By fame: how likely a word is taken to be the secret. Coarse, so that like words are equals. */
export const WEIGHTS = [1, 16, 32] as const;

const rare = (word: string): Form => ({ word, fame: FAME.rare, topics: [] });

/** The words of `poolOf`, for counting: it spares the work of telling how well known they are. */
export const unweighedPool = (lists: CoachLists, anyForm: boolean): readonly Form[] =>
  anyForm ? lists.accepted().map(rare) : lists.forms;

/** The dictionary forms, or with `anyForm` every accepted word. The best known come first. */
export function poolOf(lists: CoachLists, anyForm: boolean): readonly Form[] {
  if (!anyForm) return lists.forms;
  const fames = new Map(lists.inflected().map((word): [string, number] => [word, FAME.known]));
  for (const { word, fame } of lists.forms) if (fame > FAME.rare) fames.set(word, fame);
  for (const word of lists.common()) fames.set(word, FAME.everyday);
  return unweighedPool(lists, anyForm)
    .map((form) => ({ ...form, fame: fames.get(form.word) ?? FAME.rare }))
    .sort((a, b) => b.fame - a.fame);
}

/** The same pool if it has the secret. A challenge's may be offensive, or have left the lists. */
export const withSecret = (pool: readonly Form[], secret: string): readonly Form[] =>
  pool.some(({ word }) => word === secret) ? pool : [...pool, rare(secret)];
