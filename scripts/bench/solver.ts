import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { cpus } from 'node:os';
import { WORD_LENGTHS, type WordLength } from '../../src/core/words/lexicon';
import { pick, seededRandom } from '../../src/core/values/random';
import { readBook } from '../../src/core/solver/opening-book';
import type { Strength } from '../../src/core/solver/self-play';
import { buildApp } from '../build/app';
import { readCoachLists, type TestedLists } from '../dictionaries/coach-lists';
import { fromRoot } from '../paths';
import { rounded } from './numbers';
import type { AnalysisFigures, AnalysisJob } from './solver-analysis';
import { playCasually } from './solver-games';
import { measureSpeed } from './solver-speed';
import { measureStrength } from './solver-strength';

const GAMES = 200;
const CHALLENGES = 60;

const book: unknown = JSON.parse(readFileSync(fromRoot('dictionaries/openings.json'), 'utf8'));

function measureAnalysis(lists: TestedLists, seed: number): AnalysisFigures {
  const random = seededRandom(seed);
  const gamesOn = (secrets: readonly string[], length: number) =>
    Array.from({ length }, () => playCasually(lists, pick(secrets, random), random));
  const forms = new Set(lists.forms.map(({ word }) => word));
  const inflected = lists.common().filter((word) => !forms.has(word));
  const job: AnalysisJob = {
    games: gamesOn(lists.secrets, GAMES),
    challenges: gamesOn(inflected, CHALLENGES),
  };
  const command = [...process.execArgv, fromRoot('scripts/bench/solver-analysis.ts')];
  const options = { input: JSON.stringify(job), encoding: 'utf8' } as const;
  return JSON.parse(execFileSync(process.execPath, command, options)) as AnalysisFigures;
}

function measure(length: WordLength) {
  const lists = readCoachLists(length);
  const entry = readBook(book, lists);
  if (!entry) console.warn(`The book is stale at ${length} letters: run npm run dictionaries.`);
  return {
    length,
    lists,
    entry,
    speed: measureSpeed(lists),
    normal: measureStrength(lists, entry, false),
    hard: measureStrength(lists, entry, true),
    analysis: measureAnalysis(lists, length),
  };
}

const meanOf = ({ totalTries }: Strength, { secrets }: TestedLists) => totalTries / secrets.length;

function tries(strength: Strength, lists: TestedLists): string {
  const { worstTries, lost } = strength;
  return `${meanOf(strength, lists).toFixed(3)} / ${worstTries}${lost > 0 ? ` (${lost} lost)` : ''}`;
}

const ROWS: Record<string, (figures: ReturnType<typeof measure>) => string | number> = {
  Letters: ({ length }) => length,
  'Possible words': ({ lists }) => lists.forms.length,
  'Ranked: guesses × secrets': ({ speed }) => speed.size,
  'Plain ranking, million pairs/s': ({ speed }) => rounded(speed.plainPairsPerMs / 1000, 1),
  'Fast ranking, million pairs/s': ({ speed }) => rounded(speed.fastPairsPerMs / 1000),
  'Speed-up': ({ speed }) => rounded(speed.speedup, 1),
  'First word, normal / hard': ({ entry }) => (entry ? `${entry.normal} / ${entry.hard}` : '-'),
  'Tries, mean / worst: coach': ({ normal, lists }) => tries(normal.coach, lists),
  '  widest search': ({ normal, lists }) => tries(normal.widest, lists),
  '  greedy': ({ normal, lists }) => tries(normal.greedy, lists),
  'Hard mode: coach': ({ hard, lists }) => tries(hard.coach, lists),
  '  hard widest search': ({ hard, lists }) => tries(hard.widest, lists),
  '  hard greedy': ({ hard, lists }) => tries(hard.greedy, lists),
  'Analysis, median ms': ({ analysis }) => rounded(analysis.medianMs),
  'Analysis, p95 ms': ({ analysis }) => rounded(analysis.p95Ms),
  'Worker start and first analysis, ms': ({ analysis }) => rounded(analysis.coldMs),
  'Inflected secret, p95 ms': ({ analysis }) => rounded(analysis.challengeP95Ms),
  'Inflected secret, coach wins': ({ analysis }) => `${analysis.challengesSolved} of ${CHALLENGES}`,
  'Skill of 40 games, ms': ({ analysis }) => rounded(analysis.fortySkillsMs),
  'Peak extra memory, MB': ({ analysis }) => rounded(analysis.extraMegabytes),
};

console.log(`${cpus()[0]?.model ?? 'Unknown processor'}, Node ${process.versions.node}\n`);
await buildApp();
const results = WORD_LENGTHS.map(measure);
for (const [label, cell] of Object.entries(ROWS)) {
  console.log(label.padEnd(38) + results.map((each) => String(cell(each)).padStart(20)).join(''));
}
const summary = results.map(({ length, lists, speed, normal, analysis }) => [
  length,
  {
    speedup: rounded(speed.speedup, 1),
    meanTries: rounded(meanOf(normal.coach, lists), 3),
    worstTries: normal.coach.worstTries,
    analysisP95Ms: rounded(analysis.p95Ms),
  },
]);
console.log(`\n${JSON.stringify(Object.fromEntries(summary))}`);
