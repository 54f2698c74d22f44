import { PENALTY, TURN_SECONDS } from '../../src/core/games/cazaletras/limits';
import { standingsOf } from '../../src/core/games/cazaletras/match';
import { wordsFrom } from '../../src/core/games/cazaletras/word-search';
import { packWords } from '../../src/core/words/packed-words';
import { rules as cazaletras } from '../../src/core/games/cazaletras/rules';
import { Scout } from '../../src/core/games/cazaletras/scout';
import { ALPHABET } from '../../src/core/words/letters';
import { seededRandom } from '../../src/core/values/random';
import type { Cazaletras } from '../../src/core/games/cazaletras/types';
import type { Background, PlayContext } from '../../src/core/play/rules';

/** All that the easiest computer knows. It plays the same on it, and many times faster. */
export function commonWordsOnly(packed: Uint8Array): Uint8Array {
  return packWords(wordsFrom(packed, ALPHABET.repeat(12)).filter(({ common }) => common));
}

/** Each seat's mean score over one-round matches between equal computer players. */
export async function seatMeans(
  packed: Uint8Array,
  seats: number,
  matches: number,
): Promise<number[]> {
  const real = new Scout(packed);
  const background: Background<Scout> = {
    deal: (side, seed) => Promise.resolve(real.deal(side, seed)),
    chooseWord: (turn, seed) => Promise.resolve(real.chooseWord(turn, seed)),
    // Only the closing summary and a lone player depend on these.
    bestWord: () => Promise.resolve(null),
    wordToShow: () => Promise.resolve(null),
    commonWord: () => Promise.resolve(null),
  };
  const context = { background, random: seededRandom(seats) } as PlayContext<Cazaletras>;
  const players = Array.from({ length: seats }, (_, seat) => ({
    name: String(seat),
    level: 'easy' as const,
  }));
  const totals = players.map(() => 0);
  for (let match = 0; match < matches; match++) {
    let state = cazaletras.start({
      game: 'cazaletras',
      players,
      turnSeconds: TURN_SECONDS.initial,
      penalty: PENALTY.initial,
      rounds: 1,
      judge: 'dictionary',
    });
    while (!cazaletras.status(state).over) {
      const decision = await cazaletras.decide(state, { type: 'automatic' }, context);
      const next =
        'accepted' in decision && cazaletras.apply(state, { ...decision.accepted, at: 0 });
      if (!next) throw new Error('The computer made a move that the rules refuse');
      state = next;
    }
    for (const { seat, score } of standingsOf(state)) totals[seat] = (totals[seat] ?? 0) + score;
  }
  return totals.map((total) => total / matches);
}
