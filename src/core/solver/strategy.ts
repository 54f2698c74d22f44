import { cheapest } from './cheapest';
import { estimatedCost, TRY } from './cost';
import { Lookahead } from './lookahead';
import { Outcomes } from './outcomes';
import { FAME } from '../words/coach-lists';
import type { Position } from './position';
import { Ranker } from './ranker';
import type { Vocabulary } from './vocabulary';
import type { WordId } from './word-table';

/** How widely to search. The coach's own bounds keep an analysis quick. */
export interface Breadth {
  /** How many of the best-ranked guesses are weighed against every candidate. */
  weighed: number;
  /** How many of those are played out to the end, at most. */
  playedOut: number;
  /** Guesses played out, times likely candidates. */
  budget: number;
  /** The lookahead draws its replies from this many of the best guesses. */
  probes: number;
}

const QUICK: Breadth = { weighed: 24, playedOut: 12, budget: 800, probes: 300 };

/** Against more candidates than this, guesses are ranked on a sample. */
const SAMPLE = 1500;

function sampleOf(words: readonly WordId[], size = SAMPLE): WordId[] {
  const stride = Math.ceil(words.length / size);
  return words.filter((_, index) => index % stride === 0);
}

interface Weighed {
  guess: WordId;
  cost: number;
}

/** Chooses the coach's word: ranks every allowed guess, weighs the best, and plays a few out. */
export class Strategy {
  private readonly ranker: Ranker;
  private readonly lookahead: Lookahead;

  constructor(
    private readonly vocabulary: Vocabulary,
    private readonly breadth = QUICK,
  ) {
    this.ranker = new Ranker(vocabulary.table, estimatedCost);
    this.lookahead = new Lookahead(vocabulary.table, this.ranker);
  }

  /** Undefined when there is no candidate. */
  choose(position: Position): WordId | undefined {
    const { candidates, allowed, triesLeft } = position;
    if (candidates.length <= 2 || triesLeft <= 1) return candidates[0];
    const { weighed, playedOut, budget, probes } = this.breadth;
    const likely = this.vocabulary.likeliest(candidates);
    const known = candidates.filter((id) => this.vocabulary.form(id).fame >= FAME.known);

    // A little-known word is said only when no better-known one can be the secret.
    const own = sampleOf(likely, probes);
    const guesses = this.isEveryday(likely) ? allowed : [...own, ...allowed];
    const ranked = this.rank(guesses, likely, probes);
    const shortlist = this.weigh(position, [
      ...this.rank(own, likely, weighed / 2),
      ...ranked.slice(0, weighed),
      ...(known.length > likely.length ? this.rank(guesses, known, weighed) : []),
    ]);
    const count = Math.min(playedOut, Math.floor(budget / likely.length));
    if (count < 2 || likely.length <= 2 || triesLeft <= 2) return shortlist[0]?.guess;
    const amongLikely = { ...position, candidates: likely, allowed: ranked };
    return this.playOut(amongLikely, shortlist.slice(0, count));
  }

  /** The best guesses if the candidates were equally likely, by the one-step estimate. */
  rank(guesses: readonly WordId[], candidates: readonly WordId[], count: number): WordId[] {
    return cheapest(guesses, this.ranker.costs(guesses, sampleOf(candidates)), count);
  }

  private isEveryday([first]: readonly WordId[]): boolean {
    return first !== undefined && this.vocabulary.form(first).fame === FAME.everyday;
  }

  /** The cheapest first. */
  private weigh(position: Position, guesses: readonly WordId[]): Weighed[] {
    const { vocabulary } = this;
    return [...new Set(guesses)]
      .map((guess) => ({
        guess,
        cost: new Outcomes(vocabulary, position, vocabulary.table.word(guess)).cost,
      }))
      .sort((a, b) => a.cost - b.cost);
  }

  /** Replaces the likely candidates' part of each estimate with the tries that they really take. */
  private playOut(position: Position, shortlist: readonly Weighed[]): WordId | undefined {
    const { candidates } = position;
    const guesses = shortlist.map(({ guess }) => guess);
    const estimates = this.ranker.costs(guesses, candidates);
    let best: WordId | undefined;
    let bestCost = Infinity;
    shortlist.forEach(({ guess, cost }, index) => {
      const others = cost - (estimates[index] ?? 0) - candidates.length * TRY;
      const total = others + this.lookahead.costOfGuess(position, guess, bestCost - others);
      if (total < bestCost) [best, bestCost] = [guess, total];
    });
    return best;
  }
}
