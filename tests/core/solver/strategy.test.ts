import { expect, test } from 'vitest';
import { readCoachLists } from '../../../scripts/dictionaries/coach-lists';
import { estimatedCost } from '../../../src/core/solver/cost';
import { greedyChooser } from '../../../src/core/solver/greedy';
import { startingPosition } from '../../../src/core/solver/position';
import { strengthOf } from '../../../src/core/solver/self-play';
import { Strategy } from '../../../src/core/solver/strategy';
import { Vocabulary } from '../../../src/core/solver/vocabulary';

test('looking ahead saves tries over the ranking alone, from the same first word', () => {
  const lists = readCoachLists(5);
  // Every word is familiar, so that only the lookahead sets the two apart.
  const vocabulary = new Vocabulary({ ...lists, common: lists.accepted });
  const { table, secrets, playable } = vocabulary;
  const start = startingPosition(secrets, playable, false);
  const strategy = new Strategy(vocabulary);
  const opening = table.words.indexOf('fuego');

  const coach = strengthOf(table, start, (position) => strategy.choose(position), opening);
  const greedy = strengthOf(table, start, greedyChooser(table, estimatedCost), opening);
  expect(coach.totalTries).toBeLessThan(greedy.totalTries);
});
