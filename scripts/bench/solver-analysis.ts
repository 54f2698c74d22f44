// Run by solver.ts in a process of its own, so that the first analysis is cold and memory is clean.
import { readFileSync } from 'node:fs';
import { reportOn } from '../../src/core/games/adivina/coach/coaching';
import type { Adivina } from '../../src/core/games/adivina/types';
import type { Background } from '../../src/core/play/rules';
import type { PlayedGame } from '../../src/core/solver/clues';
import { Dictionaries } from '../../src/main/dictionaries/dictionaries';
import { BackgroundWorker } from '../../src/main/worker/background';
import { fromRoot } from '../paths';
import { percentile } from './numbers';

export interface AnalysisJob {
  games: PlayedGame[];
  /** Games whose secret is a plural or a conjugated form. */
  challenges: PlayedGame[];
}

export type AnalysisFigures = Awaited<ReturnType<typeof measure>>;

async function timeEach<Result>(games: PlayedGame[], work: (game: PlayedGame) => Promise<Result>) {
  const runs = [];
  for (const game of games) {
    const start = performance.now();
    const result = await work(game);
    runs.push({ result, ms: performance.now() - start });
  }
  return { results: runs.map(({ result }) => result), times: runs.map(({ ms }) => ms) };
}

/** As the app does it: the bundled worker starts, reads its lists, and main spells its report. */
async function measure({ games, challenges }: AnalysisJob) {
  const folder = fromRoot('dictionaries');
  const lexicon = new Dictionaries(folder);
  // The game that has just ended has read its guesses and shown its secret's entry.
  for (const { secret } of games.slice(0, 1)) lexicon.meaning(secret);
  const bytesBefore = process.memoryUsage.rss();
  const worker = new BackgroundWorker(fromRoot('out/worker/index.cjs'), folder);
  const background = worker.tasksOf('adivina') as Background<Adivina['tasks']>;
  const analyse = (game: PlayedGame) => reportOn(game, game.secret, { background, lexicon });

  const { times } = await timeEach(games, analyse);
  const extraMegabytes = (process.resourceUsage().maxRSS * 1024 - bytesBefore) / 1e6;
  const inflected = await timeEach(challenges, analyse);
  const skills = await timeEach(games.slice(0, 40), background.skill);
  await worker.stop();
  return {
    coldMs: times[0] ?? NaN,
    medianMs: percentile(times, 0.5),
    p95Ms: percentile(times, 0.95),
    challengeP95Ms: percentile(inflected.times, 0.95),
    challengesSolved: inflected.results.filter(
      ({ coachGame, secret }) => coachGame.at(-1)?.word === secret,
    ).length,
    fortySkillsMs: skills.times.reduce((sum, ms) => sum + ms),
    extraMegabytes,
  };
}

console.log(JSON.stringify(await measure(JSON.parse(readFileSync(0, 'utf8')) as AnalysisJob)));
