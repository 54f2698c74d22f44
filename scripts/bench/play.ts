import { sideFor } from '../../src/core/games/cazaletras/grid';
import { PLAYERS } from '../../src/core/games/cazaletras/limits';
import { Scout } from '../../src/core/games/cazaletras/scout';
import { Dictionaries } from '../../src/main/dictionaries/dictionaries';
import { fromRoot } from '../paths';
import { percentile, rounded, timed } from './numbers';
import { commonWordsOnly, seatMeans } from './seats';

const GRIDS = 40;
const SIMULATED_GRIDS = 3000;

const packed = new Dictionaries(fromRoot('dictionaries')).packed();
const scout = new Scout(packed);

function p95Ms(grids: string[], work: (grid: string) => unknown): number {
  const times = grids.map((grid) => timed(() => work(grid)).ms);
  return rounded(percentile(times, 0.95), 1);
}

const search = [...new Set([2, 4, 6].map(sideFor))].map((side) => {
  const grids = Array.from({ length: GRIDS }, (_, seed) => scout.deal(side, seed));
  return {
    side,
    bestWordP95Ms: p95Ms(grids, (grid) => scout.bestWord(grid)),
    hardestTurnP95Ms: p95Ms(grids, (grid) =>
      scout.chooseWord({ grid, level: 'hard', rivalPenalty: 5 }, 1),
    ),
  };
});
console.table(search);

const common = commonWordsOnly(packed);
const fairness = [];
for (let seats = 2; seats <= PLAYERS.max; seats++) {
  const means = await seatMeans(common, seats, SIMULATED_GRIDS / seats);
  const [lowest, highest] = [Math.min(...means), Math.max(...means)];
  fairness.push({
    seats,
    lowest: rounded(lowest, 2),
    highest: rounded(highest, 2),
    gapPercent: rounded((highest / lowest - 1) * 100, 1),
  });
}
console.table(fairness);

console.log(
  JSON.stringify({
    bestWordP95Ms: Math.max(...search.map(({ bestWordP95Ms }) => bestWordP95Ms)),
    seatGapPercent: Math.max(...fairness.map(({ gapPercent }) => gapPercent)),
  }),
);
