import { expect, test } from 'vitest';
import { readCoachLists } from '../../../scripts/dictionaries/coach-lists';
import { startingPosition } from '../../../src/core/solver/position';
import { strengthOf } from '../../../src/core/solver/self-play';
import { Strategy } from '../../../src/core/solver/strategy';
import { Vocabulary } from '../../../src/core/solver/vocabulary';

test('looking ahead saves tries over the estimate alone, from the same first word', () => {
  const lists = readCoachLists(5);
  const vocabulary = new Vocabulary(lists.forms, lists.common());
  const { table, possible, familiar } = vocabulary;
  const start = startingPosition(possible, familiar, false);
  const secrets = vocabulary.likeliest(possible);
  const triesWith = (strategy) =>
    strengthOf(table, secrets, start, (at) => strategy.choose(at), table.words.indexOf('fuego'))
      .totalTries;

  const estimateAlone = { weighed: 24, playedOut: 0, budget: 0, probes: 300 };
  expect(triesWith(new Strategy(vocabulary))).toBeLessThan(
    triesWith(new Strategy(vocabulary, estimateAlone)),
  );
});
