import type { StudyPlan } from '../players/study-plan';
import type { Day } from '../values/calendar';
import type { GlossaryEntry, Label } from '../words/entry';
import { fold } from '../words/letters';
import type { Lexicon } from '../words/lexicon';
import { isDue, type Standing } from './schedule';

const UNTAUGHT_LABELS: readonly Label[] = ['anticuado', 'despectivo'];

/** The words of a level and some topics, the most used first. */
export function wordsToLearn(
  { level, topics }: Pick<StudyPlan, 'level' | 'topics'>,
  lexicon: Lexicon,
): string[] {
  // «De» and «que» are the most used of all, and no definition teaches them.
  const isOnTopic = ({ topic }: GlossaryEntry) =>
    topics.length === 0 ? topic !== 'gramática' : topics.some((chosen) => chosen === topic);
  const wanted = new Set(
    lexicon
      .entries({ level })
      .filter(isOnTopic)
      .filter(({ labels }) => !labels.some((label) => UNTAUGHT_LABELS.includes(label)))
      .map(({ word }) => word),
  );
  return lexicon.byUse().filter((word) => wanted.has(word) && !lexicon.isOffensive(fold(word)));
}

/** It has been asked, or the player said that they knew it. */
const isBegun = (standing?: Standing) =>
  standing && (!standing.isNew || standing.status === 'known');

/** A word that is already waiting in the review is left to it. */
export const isTeachable = (standing?: Standing): boolean =>
  !isBegun(standing) && standing?.status !== 'learning';

export interface Course {
  /** «120 de 500». */
  begun: number;
  total: number;
  /** How many are yet to be taught. */
  left: number;
  taughtToday: number;
  /** How many the next batch takes. */
  batch: number;
  /** How many words must be reviewed before it. The very first batch waits for none. */
  dueFirst: number;
}

/** How far a player has come through these words. */
export function courseOf(
  words: readonly string[],
  standings: readonly Standing[],
  perDay: number,
  today: Day,
): Course {
  const byWord = new Map(standings.map((standing) => [standing.word, standing]));
  const own = words.map((word) => byWord.get(word));
  const left = own.filter(isTeachable).length;
  const taught = standings.filter(({ taughtOn }) => taughtOn !== null);
  const taughtToday = taught.filter(({ taughtOn }) => taughtOn === today).length;
  return {
    begun: own.filter(isBegun).length,
    total: words.length,
    left,
    taughtToday,
    batch: Math.min(left, taughtToday < perDay ? perDay - taughtToday : perDay),
    dueFirst: taught.length > 0 ? standings.filter((each) => isDue(each, today)).length : 0,
  };
}
