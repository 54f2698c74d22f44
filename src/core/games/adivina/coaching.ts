import type { QuestionContext } from '../../play/questions';
import type { Game } from '../../play/record';
import type { Analysis, PlayedGame } from '../../solver/report';
import type { Day } from '../../values/calendar';
import { filterGames, type StatsFilter } from './stats';
import type { Adivina } from './types';

const TREND_GAMES = 40;

const played = ({ state }: Game<Adivina>): PlayedGame => ({
  secret: state.secret,
  guesses: state.guesses,
  hard: state.setup.hard,
});

/** A game in progress is never analysed. */
export async function analyse(
  id: string,
  context: QuestionContext<Adivina>,
): Promise<Analysis | null> {
  const game = (await context.games()).finished.find(({ record }) => record.id === id);
  if (!game) return null;
  const analysis = await context.background.analyse(played(game));
  const withTildes = (word: string) => context.lexicon.secret(word)?.word ?? word;
  const guesses = analysis.guesses.map((guess) => ({
    ...guess,
    remaining: guess.remaining?.map(withTildes) ?? null,
  }));
  return { ...analysis, guesses };
}

/** The skill shown in the latest games, oldest first. */
export async function skillTrend(
  filter: StatsFilter,
  context: QuestionContext<Adivina>,
): Promise<{ day: Day; skill: number }[]> {
  const games = filterGames((await context.games()).finished, filter)
    .filter(({ state }) => state.guesses.length > 0)
    .slice(-TREND_GAMES);
  const points = [];
  // One at a time, so that an analysis asked for meanwhile does not wait behind them all.
  for (const game of games) {
    const skill = await context.background.skill(played(game));
    if (skill !== null) points.push({ day: game.record.startedOn, skill });
  }
  return points;
}
