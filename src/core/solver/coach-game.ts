import { scoreGuess } from '../tiles/scoring';
import type { Adviser } from './adviser';
import { patternOf } from './patterns';
import { positionAfter, type Position } from './position';
import type { Analysis } from './report';

/**
 * The coach is not even told whether the secret is on the secret list: it assumes so until the
 * colours rule out every word there. `start` holds the pool that the report counts.
 */
export function playCoachGame(
  adviser: Adviser,
  start: Position,
  secret: string,
): Analysis['coachGame'] {
  const { vocabulary } = adviser;
  const rows: Analysis['coachGame'] = [];
  let position = start;
  while (position.triesLeft > 0 && rows.at(-1)?.word !== secret) {
    const listed = position.candidates.filter((id) => vocabulary.isPlayableSecret(id));
    const word = adviser.advise(listed.length > 0 ? { ...position, candidates: listed } : position);
    if (word === undefined) break;
    const marks = scoreGuess(secret, word);
    position = positionAfter(vocabulary.table, position, word, patternOf(marks));
    rows.push({ word, marks, after: position.candidates.length });
  }
  return rows;
}
