import { join } from 'node:path';
import { expect, test } from 'vitest';
import { dailyOverview } from '../../src/core/any-game/daily';
import { playDays } from '../support/daily-history';
import { scratchFolder } from '../support/folders';
import { screenChecker } from '../support/screen-checks';
import { launch } from './launch';

const won = (days) => 'x'.repeat(days);
/** Two runs that break, and then 99 days won, with seven gaps that the days of rest cover. */
const DAYS = [
  'xxx.',
  `${won(7)}..`,
  `${won(21)}..${won(9)}L${won(14)}.xx.${won(31)}.${won(8)}L${won(14)}`,
].join('');

test('120 days with gaps give one streak on the menu, the calendar, the ending and the statistics', async () => {
  expect(DAYS.length).toBe(119);
  const profile = scratchFolder();
  const lengths = [];
  await playDays(join(profile, 'data'), DAYS, ({ games }, day) =>
    lengths.push(dailyOverview(games, day).streak.current),
  );
  // A missed day shows on the day after it.
  expect(lengths.slice(0, 14)).toEqual([1, 2, 3, 3, 1, 2, 3, 4, 5, 6, 7, 7, 7, 1]);

  const player = await launch({ profile });
  const { page, click, sees, toMenu } = player;
  const figures = () => page.locator('.figures').first().locator('dd').allTextContents();
  async function everywhere(days) {
    await sees(`racha de ${days} días`);
    await click('Palabra del día');
    await expect.poll(figures).toEqual([`${days}`, `${days}`, '2']);
    await toMenu();
    await click('Estadísticas');
    await sees(`racha de ${days} días. La mejor, de ${days} días`);
    await toMenu();
  }
  await everywhere(99);

  await click('Palabra del día');
  await player.heading('Calendario');
  const check = await screenChecker(page);
  expect(await check('daily-month')).toEqual([]);
  const rest = page.getByRole('button', { name: /: día de descanso$/ });
  if ((await rest.count()) === 0) await click('Mes anterior');
  expect(await rest.count()).toBeGreaterThan(0);

  await click('7 letras');
  await player.ready();
  await player.guess(player.secret());
  await sees('Racha de 100 días');
  await sees('¡100 días de racha!');
  await sees('¡A la primera!');
  expect(await check('play-hundred-days')).toEqual([]);
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await toMenu();
  await everywhere(100);
  await click('Estadísticas');
  await sees('La mejor');
  expect(await check('stats-streak')).toEqual([]);
  await toMenu();

  // The day's second win lengthens nothing. Its own moment stands still.
  await click('Palabra del día');
  await player.heading('Calendario');
  await click('Con tildes');
  await player.ready();
  await player.enter(player.secret());
  await sees('Racha de 100 días');
  expect(await page.locator('.moment b').allTextContents()).toEqual(['¡A la primera!']);
  const moving = (ending) => ending.getAnimations({ subtree: true }).length;
  expect(await page.locator('#ending-praise').evaluate(moving)).toBe(0);
});
