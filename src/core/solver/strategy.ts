import { cheapest } from './cheapest';
import { estimatedCost, TRY } from './cost';
import { Lookahead } from './lookahead';
import type { Position } from './position';
import { Ranker } from './ranker';
import type { Vocabulary } from './vocabulary';
import type { WordId } from './word-table';

/** What a little-known word must save, for each candidate, to be chosen over a familiar one. */
const RARITY_COST = Math.round(0.02 * TRY);

/** The lookahead draws its replies from this many of the best guesses, and from the secrets. */
const PROBES = 300;

/** Guesses played out, times candidates: this bounds the time of a choice. */
const LOOKAHEAD_BUDGET = 800;
const MAX_SHORTLIST = 16;

/** Only a challenge brings unlisted candidates. When they are many, guesses are sifted on a sample. */
const SAMPLE = 256;

function sampleOf(words: readonly WordId[]): WordId[] {
  const stride = Math.ceil(words.length / SAMPLE);
  return words.filter((_, index) => index % stride === 0);
}

/** Chooses the coach's word: ranks every allowed guess, then plays the best few out. */
export class Strategy {
  private readonly ranker: Ranker;
  private readonly lookahead: Lookahead;

  constructor(private readonly vocabulary: Vocabulary) {
    this.ranker = new Ranker(vocabulary.table, estimatedCost);
    this.lookahead = new Lookahead(vocabulary.table, this.ranker);
  }

  /** Undefined when no word that the coach may say can be the secret. */
  choose(position: Position): WordId | undefined {
    const candidates = position.candidates.filter((id) => this.vocabulary.isPlayable(id));
    if (candidates.length <= 2 || position.triesLeft <= 1) return candidates[0];
    if (candidates.length <= SAMPLE) {
      const perfect = this.lookahead.perfectGuess(candidates);
      if (perfect !== undefined) return perfect;
    }
    const ranked = this.bestGuesses({ ...position, candidates }, PROBES);
    const breadth = Math.min(MAX_SHORTLIST, Math.floor(LOOKAHEAD_BUDGET / candidates.length));
    if (breadth < 2) return ranked[0];

    const secrets = position.allowed.filter((id) => this.vocabulary.isPlayableSecret(id));
    const probes = [...new Set([...ranked, ...secrets])];
    return this.playOut({ ...position, candidates, allowed: probes }, ranked.slice(0, breadth));
  }

  /** The best guesses by the one-step estimate, the best first. */
  bestGuesses({ candidates, allowed }: Position, count: number): WordId[] {
    const isListed = (id: WordId) => this.vocabulary.isPlayableSecret(id);
    const needsSifting = candidates.length > SAMPLE && !candidates.every(isListed);
    const guesses = needsSifting ? this.rank(allowed, sampleOf(candidates), count) : allowed;
    return this.rank(guesses, candidates, count);
  }

  private rank(guesses: readonly WordId[], candidates: readonly WordId[], count: number): WordId[] {
    const costs = this.ranker.costs(guesses, candidates);
    guesses.forEach((guess, index) => {
      costs[index] = (costs[index] ?? 0) + this.rarityCost(guess, candidates.length);
    });
    return cheapest(guesses, costs, count);
  }

  private playOut(position: Position, shortlist: readonly WordId[]): WordId | undefined {
    let best: WordId | undefined;
    let bestCost = Infinity;
    for (const guess of shortlist) {
      const rarity = this.rarityCost(guess, position.candidates.length);
      const cost = rarity + this.lookahead.costOfGuess(position, guess, bestCost - rarity);
      if (cost < bestCost) [best, bestCost] = [guess, cost];
    }
    return best;
  }

  private rarityCost(guess: WordId, candidateCount: number): number {
    return this.vocabulary.isFamiliar(guess) ? 0 : RARITY_COST * candidateCount;
  }
}
