import { expect, test } from 'vitest';
import { knownOverTime } from '../../../src/core/learning/my-words';
import { meetingsIn } from '../../../src/core/learning/trails';
import { fold } from '../../../src/core/words/letters';
import { isLate } from '../../../src/core/games/adivina/daily/puzzles';
import { Page } from '../../../src/main/learning/page';
import { ANSWERS, MARKS } from '../../../src/main/store/kinds';
import { newComputer } from '../../support/computer';
import { lexicon } from '../../support/context';
import { scratchFolder } from '../../support/folders';
import { dailyGame, openService } from '../../support/play-service';
import { GIVE_UP } from '../../support/records';

const TEN_YEARS = 3653 * 86_400_000;

async function standingOn({ player }, word, today) {
  const logs = await Promise.all([ANSWERS, MARKS].map((kind) => player.folder.open(kind)));
  const events = [
    ...logs.flatMap(({ all }) => all),
    ...meetingsIn(player.games.finished, player.summary),
  ];
  return (await Page.of(events, today, lexicon)).tracked(word).standing;
}

/** Does each thing on its date. */
async function live(computer, ...steps) {
  for (const [date, task] of steps) {
    computer.setDate(date);
    await task(computer);
  }
  return computer;
}

const answer = (computer) => computer.answer('barco');
const play = (computer) => computer.play();

test.each([
  ['in 2017, as the first thing done', [['2017-05-05', answer]]],
  [
    'in 2037',
    [
      ['2027-01-04', play],
      ['2037-01-01', answer],
    ],
  ],
  [
    'two months back',
    [
      ['2027-01-02', play],
      ['2027-01-03', play],
      ['2026-11-01', answer],
    ],
  ],
])(
  'an answer given %s counts as one of the day on which the clock was mended',
  async (_name, steps) => {
    const mended = await live(await newComputer(), ...steps, ['2027-01-04', answer]);
    const right = await live(await newComputer(), ['2027-01-04', answer], ['2027-01-04', answer]);
    const { status, due } = await standingOn(right, 'barco', '2027-01-04');
    expect(await standingOn(mended, 'barco', '2027-01-04')).toMatchObject({ status, due });
    expect(status).toBe('learning');
  },
);

test('a clock that was once ahead leaves two computers’ later work in its true order', async () => {
  async function twoComputers(firstDate) {
    const [a, b] = [await newComputer(), await newComputer()];
    await live(a, ['2027-01-04', play]);
    await b.bring(a);
    await live(b, [firstDate, play], ['2027-01-05', answer], ['2027-01-18', answer]);
    await live(b, ['2027-01-19', (computer) => computer.play(1, [GIVE_UP])]);
    await live(a, ['2027-01-07', answer], ['2027-02-01', play], ['2027-02-02', play]);
    await a.bring(b);
    const { status, due } = await standingOn(a, 'barco', '2027-02-02');
    return [status, due, a.player.games.finished.map(({ state }) => state.outcome)];
  }
  const expected = await twoComputers('2027-01-04');
  expect(expected).toEqual(['known', '2027-03-05', ['won', 'won', 'gave-up', 'won', 'won']]);
  expect(await twoComputers('2037-01-01')).toEqual(expected);
});

test.each([
  ['a guess', ['gatos']],
  ['the winning guess', ['gatos', null]],
])('%s in today’s word under a clock years ahead does not make it late', async (_name, ahead) => {
  const { start, clock, games } = await openService(scratchFolder());
  const game = await start(dailyGame('2026-12-25'));
  clock.wallOffset += TEN_YEARS;
  for (const word of ahead) await game.guess(word ?? fold(game.secret));
  clock.wallOffset -= TEN_YEARS;
  await game.guess(fold(game.secret));
  expect(games.finished.map(isLate)).toEqual([false]);
});

test('marking a word again leaves the past of the chart as it was', async () => {
  const mark = (choice) => (computer) => computer.mark('barco', choice);
  const computer = await live(
    await newComputer(),
    ['2027-01-04', mark('known')],
    ['2027-02-05', mark('saved')],
    ['2027-02-10', mark('known')],
  );
  const standing = await standingOn(await computer.restart(), 'barco', '2027-02-10');
  expect(standing.turns).toEqual(['2027-01-04', '2027-02-05', '2027-02-10']);
  const january = knownOverTime([standing], '2027-02-10').filter(({ day }) =>
    /-01-[123]/.test(day),
  );
  expect(new Set(january.map(({ count }) => count))).toEqual(new Set([1]));
});
