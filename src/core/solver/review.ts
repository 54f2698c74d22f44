import { knowledgeOf, oversights } from '../tiles/knowledge';
import { scoreRows } from '../tiles/scoring';
import type { Adviser } from './adviser';
import { expectedAfter, luckOf, outcomesOf, skillOf } from './grades';
import { patternOf } from './patterns';
import { positionAfter, type Position } from './position';
import type { GuessReport, PlayedGame } from './report';
import type { Vocabulary } from './vocabulary';

/** The most candidates that a report lists by name. */
const SHORT_LIST = 12;

function namesOf(vocabulary: Vocabulary, { candidates }: Position): string[] | null {
  if (candidates.length > SHORT_LIST) return null;
  return candidates
    .filter((id) => vocabulary.isPlayable(id))
    .map((id) => vocabulary.table.word(id));
}

/** Grades each guess against the coach's word in the same position. */
export function reviewGuesses(adviser: Adviser, start: Position, game: PlayedGame): GuessReport[] {
  const { vocabulary } = adviser;
  const { table } = vocabulary;
  const rows = scoreRows(game.secret, game.guesses);
  let position = start;
  return rows.map((row, turn) => {
    const before = position;
    const pattern = patternOf(row.marks);
    position = positionAfter(table, before, row.word, pattern);

    // When only offensive words fit, the coach passes with a harmless one.
    const coachWord = adviser.advise(before) ?? table.word(before.allowed[0] ?? 0);
    const played = outcomesOf(table, row.word, before.candidates);
    const advised = outcomesOf(table, coachWord, before.candidates);
    return {
      ...row,
      before: before.candidates.length,
      after: position.candidates.length,
      remaining: namesOf(vocabulary, position),
      skill: skillOf(played, advised),
      luck: luckOf(played, pattern),
      oversights: oversights(knowledgeOf(rows.slice(0, turn)), row.word),
      coachWord,
      expectedAfter: expectedAfter(played),
      coachExpectedAfter: expectedAfter(advised),
    };
  });
}
