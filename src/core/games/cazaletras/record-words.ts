import type { Lexicon } from '../../words/lexicon';
import { isOver } from './match';
import type { CazaletrasState } from './types';
import { spelled } from './view';

export const RECORD_COUNT = 10;

export interface WordRecord {
  player: string;
  points: number;
  word: string;
}

/** A record that a match has set. */
export interface NewRecord extends WordRecord {
  /** Null for the best word of the first match, which had nothing to beat. */
  place: number | null;
}

type Match = Pick<CazaletrasState, 'setup' | 'turns'>;

/** The words that people played: the computer sets no records. */
export function peoplesWords({ setup, turns }: Match): WordRecord[] {
  return turns.flatMap(({ seat, word, points }) => {
    const player = setup.players[seat];
    return word && player && !player.level ? [{ player: player.name, points, word }] : [];
  });
}

/** The ten best dictionary words, each once. The earlier of two equal words ranks higher. */
export function recordsOf(matches: readonly Match[], lexicon: Lexicon): WordRecord[] {
  const best = new Map<string, WordRecord>();
  for (const played of matches.flatMap(peoplesWords).sort((a, b) => b.points - a.points)) {
    if (best.size === RECORD_COUNT) break;
    if (!best.has(played.word) && lexicon.accepts(played.word)) best.set(played.word, played);
  }
  return [...best.values()].map((record) => ({ ...record, word: spelled(record.word, lexicon) }));
}

/** Its words that are among the records and beat one from an earlier match. */
export function recordsSetBy(
  match: CazaletrasState,
  earlier: readonly Match[],
  lexicon: Lexicon,
): NewRecord[] {
  const before = recordsOf(earlier, lexicon);
  const after = recordsOf([...earlier, match], lexicon);
  if (before.length === 0) {
    return after.slice(0, Number(isOver(match))).map((record) => ({ ...record, place: null }));
  }
  const isNew = ({ word, points }: WordRecord) =>
    before.some((old) => old.points < points) && before.every((old) => old.word !== word);
  return after.map((record, index) => ({ ...record, place: index + 1 })).filter(isNew);
}
