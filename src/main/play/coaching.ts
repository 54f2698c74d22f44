import type { Adivina } from '../../core/games/adivina/types';
import type { Day } from '../../core/values/calendar';
import { gamesOf, type Game } from '../../core/play/games';
import type { Lexicon } from '../../core/words/lexicon';
import type { Analysis, PlayedGame } from '../../core/solver/report';
import { filterGames, type StatsFilter } from '../../core/games/adivina/stats';
import type { History } from '../store/history';
import type { Background } from '../worker/background';

const TREND_GAMES = 40;

const played = ({ state }: Game<Adivina>): PlayedGame => ({
  secret: state.secret,
  guesses: state.guesses,
  hard: state.setup.hard,
});

/** The coach's view of finished games. A game in progress is never analysed. */
export class Coaching {
  private readonly skills = new Map<string, Promise<number | null>>();

  constructor(
    private readonly history: History,
    private readonly background: Background,
    private readonly lexicon: Lexicon,
  ) {}

  async analyse(id: string): Promise<Analysis | null> {
    const found = this.history.get(id);
    const [game] = gamesOf('adivina', found ? [found] : []);
    if (!game) return null;
    const analysis = await this.background.analyse(played(game));
    const withTildes = (word: string) => this.lexicon.entry(word)?.word ?? word;
    const guesses = analysis.guesses.map((guess) => ({
      ...guess,
      remaining: guess.remaining?.map(withTildes) ?? null,
    }));
    return { ...analysis, guesses };
  }

  /** The skill shown in the latest games, oldest first. */
  async trend(filter: StatsFilter): Promise<{ day: Day; skill: number }[]> {
    const games = filterGames(gamesOf('adivina', this.history.games), filter)
      .filter(({ state }) => state.guesses.length > 0)
      .slice(-TREND_GAMES);
    const points = [];
    // One at a time, so that an analysis asked for meanwhile does not wait behind them all.
    for (const game of games) {
      const { id, startedOn } = game.record;
      const pending = this.skills.get(id) ?? this.background.skill(played(game));
      this.skills.set(id, pending);
      const skill = await pending;
      if (skill !== null) points.push({ day: startedOn, skill });
    }
    return points;
  }
}
