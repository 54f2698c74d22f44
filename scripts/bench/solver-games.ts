import { hardModeBreaches, knowledgeOf } from '../../src/core/tiles/knowledge';
import { USUAL_TRIES } from '../../src/core/tiles/round';
import { fitsRows, scoreRows } from '../../src/core/tiles/scoring';
import { pick, type Random } from '../../src/core/values/random';
import type { CoachLists, PlayedGame } from '../../src/core/solver/report';

const HARD_SHARE = 0.25;
const CARELESS_SHARE = 0.3;

/**
 * A weak player, whose games leave the coach much to weigh: any accepted word to open, then mostly
 * a word that fits the colours, and now and then any secret that the rules allow.
 */
export function playCasually(lists: CoachLists, secret: string, random: Random): PlayedGame {
  const hard = random() < HARD_SHARE;
  const known = [...new Set([...lists.secrets, secret])];
  const guesses = [pick(lists.accepted, random)];
  while (guesses.length < USUAL_TRIES && !guesses.includes(secret)) {
    const rows = scoreRows(secret, guesses);
    const knowledge = knowledgeOf(rows);
    const choices =
      random() < CARELESS_SHARE
        ? known.filter((word) => !hard || hardModeBreaches(knowledge, word).length === 0)
        : known.filter((word) => fitsRows(word, rows));
    guesses.push(pick(choices, random));
  }
  return { secret, guesses, hard };
}
