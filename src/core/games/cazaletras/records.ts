import type { CazaletrasState } from './types';

export const RECORD_COUNT = 10;

export interface WordRecord {
  player: string;
  points: number;
  word: string;
}

type Match = Pick<CazaletrasState, 'setup' | 'turns'>;

/** The words that people played: the computer sets no records. */
export function peoplesWords({ setup, turns }: Match): WordRecord[] {
  return turns.flatMap(({ seat, word, points }) => {
    const player = setup.players[seat];
    return word && player && !player.level ? [{ player: player.name, points, word }] : [];
  });
}

/** The ten best words once a match is counted in. The earlier of two equal words ranks higher. */
export function recordsAfter(records: readonly WordRecord[], match: Match): WordRecord[] {
  return [...records, ...peoplesWords(match)]
    .sort((a, b) => b.points - a.points)
    .slice(0, RECORD_COUNT);
}

/** The place among the records that the match's last word took, if any. */
export function placeOfLastWord(records: readonly WordRecord[], match: Match): number | null {
  const [last] = peoplesWords({ ...match, turns: match.turns.slice(-1) });
  if (!last) return null;
  const before = recordsAfter(records, { ...match, turns: match.turns.slice(0, -1) });
  const place = 1 + before.filter(({ points }) => points >= last.points).length;
  return place <= RECORD_COUNT ? place : null;
}
