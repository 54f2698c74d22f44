import type { PlayedGame } from '../../src/core/solver/clues';
import { hardModeBreaches, knowledgeOf } from '../../src/core/tiles/knowledge';
import { USUAL_TRIES } from '../../src/core/tiles/puzzle';
import { fitsRows, scoreRows } from '../../src/core/tiles/scoring';
import { pick, type Random } from '../../src/core/values/random';
import type { TestedLists } from '../dictionaries/coach-lists';

const HARD_SHARE = 0.25;
const CARELESS_SHARE = 0.3;

/**
 * A weak player, whose games leave the coach much to weigh: any dictionary form to open, then
 * mostly a secret that fits the colours, and now and then any that the rules allow.
 */
export function playCasually(lists: TestedLists, secret: string, random: Random): PlayedGame {
  const hard = random() < HARD_SHARE;
  const known = [...new Set([...lists.secrets, secret])];
  const guesses = [pick(lists.forms, random).word];
  while (guesses.length < USUAL_TRIES && !guesses.includes(secret)) {
    const rows = scoreRows(secret, guesses);
    const knowledge = knowledgeOf(rows);
    const choices =
      random() < CARELESS_SHARE
        ? known.filter((word) => !hard || hardModeBreaches(knowledge, word).length === 0)
        : known.filter((word) => fitsRows(word, rows));
    guesses.push(pick(choices, random));
  }
  const anyForm = !lists.forms.some(({ word }) => word === secret);
  return { secret, guesses, hard, tries: USUAL_TRIES, told: [], anyForm };
}
