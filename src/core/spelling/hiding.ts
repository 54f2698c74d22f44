import { CONFUSIONS, doubtsIn, type Doubt } from './doubts';
import type { Gap, Part } from './item';
import { ruleOf } from './rules';
import { stressedVowel, WITH_TILDE } from './stressed-vowel';
import { unruledTopic } from './topics';

/** The notes on a doubt, the one that explains best first. */
export const notesOn = ({ notes }: Part, { at, kind }: Doubt): Part['notes'] =>
  notes.filter((note) => note.at === at && ruleOf(note.rule)?.doubts?.includes(kind));

const letterGap = (part: Part, doubt: Doubt): Gap => ({
  at: part.at + doubt.at,
  length: doubt.letters.length,
  kind: doubt.kind,
  rule: notesOn(part, doubt)[0]?.rule ?? null,
});

const tildeGap = (part: Part, at: number): Gap => ({
  at: part.at + at,
  length: 1,
  kind: 'tilde',
  rule: part.tilde?.rule ?? null,
});

/** All but the beginning and the end that the words of the set share. */
function alikesGap({ word, at, alikes }: Part): Gap {
  const shortest = Math.min(...alikes.map((alike) => alike.word.length));
  const isShared = (place: number) =>
    alikes.every((alike) => alike.word.at(place) === word.at(place));
  let [start, end] = [0, 0];
  while (start < shortest && isShared(start)) start++;
  while (start + end < shortest && isShared(-1 - end)) end++;
  return { at: at + start, length: word.length - start - end, kind: 'alikes', rule: null };
}

/** The one gap of a word that is practised for a topic. */
export function practiceGap(part: Part, topic: string, at: number): Gap {
  if (part.alikes.length > 0) return alikesGap(part);
  const isMeant = (doubt: Doubt) =>
    (notesOn(part, doubt)[0]?.rule ?? unruledTopic(CONFUSIONS[doubt.kind].group)) === topic;
  const doubt = doubtsIn(part.word).find((doubt) => doubt.at === at && isMeant(doubt));
  return doubt ? letterGap(part, doubt) : tildeGap(part, at);
}

const MOST_GAPS = 3;
const MOST_HIDDEN_SHARE = 0.4;

/** From 0, for the places where most writers slip. Null for one that is not worth hiding. */
function priorityOf(part: Part, doubt: Doubt): number | null {
  const { kind, letters, at } = doubt;
  const [note] = notesOn(part, doubt);
  if (note?.isException) return 0;
  if (kind === 'h' && letters === '') return note ? 1 : at === 0 ? 5 : null;
  if (kind === 'sz') return /[aouáóú]/.test(part.word.charAt(at + 1)) ? 3 : null;
  if (['r', 'qu', 'u', 's'].includes(letters) && kind !== 'csz') return null;
  if (['csz', 'cc', 'gu'].includes(kind)) return 2;
  return CONFUSIONS[kind].group === 'otras' ? 3 : 1;
}

const overlap = (one: Gap, other: Gap) =>
  one.at <= other.at + other.length && other.at <= one.at + one.length;

/** The most doubtful places of a list's word, leaving enough of it to be recognized. */
export function likeliestGaps(part: Part): Gap[] {
  if (part.alikes.length > 0) return [alikesGap(part)];
  const { word, syllables } = part;
  const vowel = stressedVowel(word, syllables);
  const ranked = doubtsIn(word)
    .flatMap((doubt) => {
      const priority = priorityOf(part, doubt);
      return priority === null ? [] : [{ gap: letterGap(part, doubt), priority }];
    })
    .concat(
      vowel === null ? [] : { gap: tildeGap(part, vowel), priority: WITH_TILDE.test(word) ? 0 : 4 },
    )
    .sort((one, other) => one.priority - other.priority);
  const gaps: Gap[] = [];
  for (const { gap, priority } of ranked) {
    const hidden = gaps.reduce((sum, { length }) => sum + length, gap.length);
    const hasRoom = gaps.length < MOST_GAPS && hidden <= word.length * MOST_HIDDEN_SHARE;
    const isWanted = gaps.length === 0 || (priority < 4 && hasRoom);
    if (isWanted && !gaps.some((other) => overlap(gap, other))) gaps.push(gap);
  }
  if (gaps.length === 0) gaps.push(tildeGap(part, Math.max(0, word.search(/[aeiou]/))));
  return gaps.sort((one, other) => one.at - other.at);
}
