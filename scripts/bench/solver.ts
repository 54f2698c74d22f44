import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { cpus } from 'node:os';
import { WORD_LENGTHS, type WordLength } from '../../src/core/words/lexicon';
import { pick, seededRandom } from '../../src/core/values/random';
import { readBook } from '../../src/core/solver/opening-book';
import type { CoachLists } from '../../src/core/solver/report';
import { Vocabulary } from '../../src/core/solver/vocabulary';
import { readCoachLists } from '../dictionaries/coach-lists';
import { fromRoot } from '../paths';
import { rounded } from './numbers';
import type { AnalysisFigures, AnalysisJob } from './solver-analysis';
import { playCasually } from './solver-games';
import { measureSpeed } from './solver-speed';
import { measureStrength, type Tries } from './solver-strength';

const GAMES = 200;
const CHALLENGES = 60;

const book: unknown = JSON.parse(readFileSync(fromRoot('dictionaries/openings.json'), 'utf8'));

function measureAnalysis(lists: CoachLists, seed: number): AnalysisFigures {
  const random = seededRandom(seed);
  const gamesOn = (secrets: readonly string[], length: number) =>
    Array.from({ length }, () => playCasually(lists, pick(secrets, random), random));
  const barred = new Set([...lists.secrets, ...lists.offensive]);
  const unlisted = lists.accepted.filter((word) => !barred.has(word));
  const job: AnalysisJob = {
    lists,
    book,
    games: gamesOn(lists.secrets, GAMES),
    challenges: gamesOn(unlisted, CHALLENGES),
  };
  const command = [...process.execArgv, fromRoot('scripts/bench/solver-analysis.ts')];
  const options = { input: JSON.stringify(job), encoding: 'utf8' } as const;
  return JSON.parse(execFileSync(process.execPath, command, options)) as AnalysisFigures;
}

function measure(length: WordLength) {
  const lists = readCoachLists(length);
  const vocabulary = new Vocabulary(lists);
  const entry = readBook(book, lists);
  if (!entry) console.warn(`The book is stale at ${length} letters: run npm run dictionaries.`);
  return {
    length,
    lists,
    entry,
    speed: measureSpeed(vocabulary),
    normal: measureStrength(vocabulary, entry, false),
    hard: measureStrength(vocabulary, entry, true),
    analysis: measureAnalysis(lists, length),
  };
}

const tries = ({ mean, worst, lost }: Tries) =>
  `${mean.toFixed(3)} / ${worst}${lost > 0 ? ` (${lost} lost)` : ''}`;

const ROWS: Record<string, (figures: ReturnType<typeof measure>) => string | number> = {
  Letters: ({ length }) => length,
  'Accepted words × secrets': ({ lists }) => `${lists.accepted.length} × ${lists.secrets.length}`,
  'Plain ranking, million pairs/s': ({ speed }) => rounded(speed.plainPairsPerMs / 1000, 1),
  'Fast ranking, million pairs/s': ({ speed }) => rounded(speed.fastPairsPerMs / 1000),
  'Speed-up': ({ speed }) => rounded(speed.speedup, 1),
  'First word, normal / hard': ({ entry }) => (entry ? `${entry.normal} / ${entry.hard}` : '-'),
  'Tries, mean / worst: coach': ({ normal }) => tries(normal.coach),
  '  greedy, fewest words left': ({ normal }) => tries(normal.greedyByWords),
  '  greedy, most information': ({ normal }) => tries(normal.greedyByEntropy),
  "  greedy, the coach's estimate": ({ normal }) => tries(normal.greedyByTries),
  'Hard mode: coach': ({ hard }) => tries(hard.coach),
  '  hard greedy, fewest words left': ({ hard }) => tries(hard.greedyByWords),
  '  hard greedy, most information': ({ hard }) => tries(hard.greedyByEntropy),
  "  hard greedy, the coach's estimate": ({ hard }) => tries(hard.greedyByTries),
  'Analysis, median ms': ({ analysis }) => rounded(analysis.medianMs),
  'Analysis, p95 ms': ({ analysis }) => rounded(analysis.p95Ms),
  'Set-up and first analysis, ms': ({ analysis }) => rounded(analysis.coldMs),
  'Unlisted secret, p95 ms': ({ analysis }) => rounded(analysis.challengeP95Ms),
  'Unlisted secret, coach wins': ({ analysis }) => `${analysis.challengesSolved} of ${CHALLENGES}`,
  'Skill of 40 games, ms': ({ analysis }) => rounded(analysis.fortySkillsMs),
  'Peak extra memory, MB': ({ analysis }) => rounded(analysis.extraMegabytes),
};

console.log(`${cpus()[0]?.model ?? 'Unknown processor'}, Node ${process.versions.node}\n`);
const results = WORD_LENGTHS.map(measure);
for (const [label, cell] of Object.entries(ROWS)) {
  console.log(label.padEnd(38) + results.map((each) => String(cell(each)).padStart(20)).join(''));
}
const summary = results.map(({ length, speed, normal, analysis }) => [
  length,
  {
    speedup: rounded(speed.speedup, 1),
    meanTries: rounded(normal.coach.mean, 3),
    worstTries: normal.coach.worst,
    analysisP95Ms: rounded(analysis.p95Ms),
  },
]);
console.log(`\n${JSON.stringify(Object.fromEntries(summary))}`);
