import { groupCost, type Group } from './cost';
import { winningPattern, type Pattern } from './patterns';
import type { Position } from './position';
import type { Vocabulary } from './vocabulary';

interface Miss extends Group {
  size: number;
}

/** What a guess can lead to, each candidate weighed by how well it is known. */
export class Outcomes {
  private readonly whole: Group = { weight: 0, heaviest: 1 };
  /** The hit is left out: it leaves nothing to find. */
  private readonly misses = new Map<Pattern, Miss>();
  private readonly triesLeft: number;

  constructor(vocabulary: Vocabulary, { candidates, triesLeft }: Position, guess: string) {
    this.triesLeft = triesLeft;
    const unit = vocabulary.weight(candidates[0] ?? 0);
    const patternOf = vocabulary.table.scorer(guess);
    for (const id of candidates) {
      const weight = vocabulary.weight(id) / unit;
      const pattern = patternOf(id);
      let group = this.misses.get(pattern);
      if (!group) this.misses.set(pattern, (group = { size: 0, weight: 0, heaviest: weight }));
      group.size++;
      group.weight += weight;
      this.whole.weight += weight;
    }
    this.misses.delete(winningPattern(guess.length));
  }

  /** The estimated cost of the rest of the game. */
  get cost(): number {
    return this.sum((group) => groupCost(group, this.triesLeft - 1));
  }

  /** How much nearer the end the guess comes than one that tells nothing. */
  get progress(): number {
    return groupCost(this.whole, this.triesLeft - 1) - this.cost;
  }

  /** How many words stay possible on average. A hit leaves one, the secret. */
  get expectedAfter(): number {
    return 1 + this.sum(({ weight, size }) => weight * (size - 1)) / this.whole.weight;
  }

  /** The chance of colours that leave more to find than these. Those that tie count half. */
  chanceOfWorse(pattern: Pattern): number {
    const left = this.misses.get(pattern)?.weight ?? 0;
    const worse = this.sum(({ weight }) => (weight > left ? weight : 0));
    const better = this.sum(({ weight }) => (weight < left ? weight : 0));
    const hit = left > 0 ? this.whole.weight - this.sum(({ weight }) => weight) : 0;
    return 0.5 + (worse - better - hit) / (2 * this.whole.weight);
  }

  private sum(value: (group: Miss) => number): number {
    let sum = 0;
    for (const group of this.misses.values()) sum += value(group);
    return sum;
  }
}
