import { accept, type Decision } from '../../../values/decision';
import type { QueryContext } from '../../../play/queries';
import type { PlayedGame } from '../../../solver/clues';
import { USUAL_TRIES } from '../../../tiles/puzzle';
import type { Day } from '../../../values/calendar';
import { fold } from '../../../words/letters';
import { isInflected, usualSpelling } from '../challenges/challenge';
import { readOtherGame, type OtherGame, type OtherGameRefusal } from './other-game';
import { isCoached, playedGame } from './played-game';
import { withWords, type Report } from './report-words';
import { filterGames, type StatsFilter } from '../stats';
import type { Adivina, AdivinaView } from '../types';
import { view } from '../view';

const TREND_GAMES = 40;

type Context = QueryContext<Adivina>;
type Helpers = Pick<Context, 'background' | 'lexicon'>;

/** `secret` has its tildes. */
export async function reportOn(
  game: PlayedGame,
  secret: string,
  helpers: Helpers,
): Promise<Report> {
  return withWords(await helpers.background.analyse(game), secret, helpers.lexicon);
}

/** A game in progress is never analysed. */
export async function analyse(
  id: string,
  context: Context,
): Promise<{ report: Report; view: AdivinaView } | null> {
  const state = (await context.games()).finished.find(({ record }) => record.id === id)?.state;
  if (!state || !isCoached(state.setup)) return null;
  const { lexicon } = context;
  const report = await reportOn(playedGame(state, lexicon), state.setup.secrets[0], context);
  return { report, view: view(state, lexicon) };
}

/** Nothing of it is stored. */
export async function analyseOther(
  other: OtherGame,
  helpers: Helpers,
): Promise<Decision<Report, OtherGameRefusal>> {
  const { lexicon } = helpers;
  const read = readOtherGame(other, lexicon);
  if ('refusal' in read) return read;
  const { answer, guesses } = read.accepted;
  const secret = fold(answer);
  const isMeant = answer !== secret && lexicon.spellings(secret).includes(answer);
  const spelling = isMeant ? answer : usualSpelling(secret, lexicon);
  const tries = Math.max(USUAL_TRIES, guesses.length);
  const anyForm = isInflected(spelling, lexicon);
  const game = { secret, guesses, hard: other.hard, tries, told: [], anyForm };
  return accept(await reportOn(game, spelling, helpers));
}

/** The skill shown in the latest games, oldest first. */
export async function skillTrend(
  filter: StatsFilter,
  context: Context,
): Promise<{ day: Day; skill: number }[]> {
  const games = filterGames((await context.games()).finished, filter)
    .filter(({ state }) => state.guesses.length > 0 && isCoached(state.setup))
    .slice(-TREND_GAMES);
  const points = [];
  // One at a time, so that an analysis asked for meanwhile does not wait behind them all.
  for (const { record, state } of games) {
    const skill = await context.background.skill(playedGame(state, context.lexicon));
    if (skill !== null) points.push({ day: record.startedOn, skill });
  }
  return points;
}
