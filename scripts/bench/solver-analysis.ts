// Run by solver.ts in a process of its own, so that the first analysis is cold and memory is clean.
import { readFileSync } from 'node:fs';
import { Coach } from '../../src/core/solver/coach';
import type { CoachLists, PlayedGame } from '../../src/core/solver/report';
import { percentile, timed } from './numbers';

export interface AnalysisJob {
  lists: CoachLists;
  book: unknown;
  games: PlayedGame[];
  /** Games whose secret is outside the secret list. */
  challenges: PlayedGame[];
}

export interface AnalysisFigures {
  coldMs: number;
  medianMs: number;
  p95Ms: number;
  challengeP95Ms: number;
  challengesSolved: number;
  fortySkillsMs: number;
  extraMegabytes: number;
}

function measure({ lists, book, games, challenges }: AnalysisJob): AnalysisFigures {
  const bytesBefore = process.memoryUsage.rss();
  const { result: coach, ms: setUpMs } = timed(() => new Coach(lists, book));
  const times = games.map((game) => timed(() => coach.analyse(game)).ms);
  const challengeRuns = challenges.map((game) =>
    timed(() => coach.analyse(game).coachGame.at(-1)?.word === game.secret),
  );
  const challengeTimes = challengeRuns.map(({ ms }) => ms);
  return {
    coldMs: setUpMs + (times[0] ?? NaN),
    medianMs: percentile(times, 0.5),
    p95Ms: percentile(times, 0.95),
    challengeP95Ms: percentile(challengeTimes, 0.95),
    challengesSolved: challengeRuns.filter(({ result }) => result).length,
    fortySkillsMs: timed(() => games.slice(0, 40).map((game) => coach.skill(game))).ms,
    extraMegabytes: (process.resourceUsage().maxRSS * 1024 - bytesBefore) / 1e6,
  };
}

console.log(JSON.stringify(measure(JSON.parse(readFileSync(0, 'utf8')) as AnalysisJob)));
