import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { fromRoot } from '../../scripts/paths';
import { isOver, isWorthKeeping, replay } from '../../src/core/any-game/games';
import { pick, seededRandom } from '../../src/core/values/random';
import { LIST_ROUNDS, LISTS } from '../../src/main/store/kinds';
import { scratchFolder } from '../support/folders';
import { openStore } from '../support/play-service';
import { launch } from './launch';
import { chooseFile } from './main-process';
import { randomInputs } from './random-inputs';

const STEPS = Number(process.env.ADIVINA_RANDOM_STEPS ?? 500);
const SEED = Number(process.env.ADIVINA_RANDOM_SEED ?? 1);
/** A run this long has to come upon every screen. */
const THOROUGH_STEPS = 10_000;

const everyScreen = () =>
  readdirSync(fromRoot('src/renderer'), { recursive: true })
    .filter((name) => name.endsWith('.ts'))
    .flatMap((name) => [
      ...readFileSync(fromRoot('src/renderer', name), 'utf8').matchAll(
        /customElement\('([\w-]+-screen)'/g,
      ),
    ])
    .map(([, screen]) => screen);

/** A list's open word goes when its round is replaced, or its list is edited or deleted. */
async function mayBeDropped(game, store, { folder }) {
  const { turn } = game.setup;
  if (!turn || isOver(replay(game))) return false;
  const [lists, rounds] = await Promise.all([store.shared.open(LISTS), folder.open(LIST_ROUNDS)]);
  const isReplaced = rounds.all.some(({ replaces }) => turn.round in replaces);
  return isReplaced || lists.get(turn.list).stamp > game.stamp;
}

/** A change of player reloads the page under whatever is being done. A failure with no reload stands. */
async function unlessReloaded(page, reloads, task) {
  const before = reloads.count;
  try {
    await page.locator('.screen').waitFor({ state: 'attached' });
    return await task();
  } catch (error) {
    await expect
      .poll(() => reloads.count, { message: error.stack, timeout: 5000 })
      .toBeGreaterThan(before);
    return null;
  }
}

test(
  `${STEPS} random inputs (seed ${SEED}) leave no error, stuck screen or lost game`,
  { timeout: 120_000 + STEPS * 300 },
  async () => {
    const profile = scratchFolder();
    const { household } = (await openStore(join(profile, 'data'))).store;
    for (const name of ['Ana', 'Luis']) await household.add(name);
    const player = await launch({ profile });
    const { page, app } = player;
    // What would leave the window: quitting, the browser and the file dialogs.
    await chooseFile(player, join(scratchFolder(), 'copia.json'));
    await app.evaluate(({ BrowserWindow, shell }) => {
      BrowserWindow.getAllWindows()[0].close = () => undefined;
      shell.openExternal = async () => undefined;
      shell.openPath = async () => '';
    });
    await player.click('Ana');
    await player.start(5, '1 minuto');
    await player.guess('gatos');

    const random = seededRandom(SEED);
    const inputs = randomInputs(player, random);
    const screens = new Set();
    const seen = new Map();
    const played = new Set();
    const reloads = { count: 0 };
    page.on('framenavigated', () => reloads.count++);
    async function step(number) {
      await unlessReloaded(page, reloads, async () => {
        await pick(inputs, random)();
        screens.add(await page.evaluate(() => document.querySelector('.screen').localName));
      });
      if (number % 20 > 0) return;
      for (const game of player.savedGames())
        if (isWorthKeeping(replay(game))) seen.set(game.id, game);
      for (const id of seen.keys()) played.add(id);
      // Deleting a player takes their games, though a copy may bring the player back.
      const present = readdirSync(join(player.dataFolder, 'players'));
      for (const { id, owner } of seen.values()) if (!present.includes(owner)) seen.delete(id);
      await page.locator('.screen :is(h1, h2)').first().waitFor();
      const notices = () => page.locator('.notice').allTextContents();
      expect((await unlessReloaded(page, reloads, notices)) ?? []).toEqual([]);
    }
    for (let number = 0; number < STEPS; number++) await step(number);

    await player.kill();
    const { store, notices } = await openStore(player.dataFolder);
    for (const game of seen.values()) {
      const owner = store.household.get(game.owner);
      if (!owner) continue;
      await owner.games.ready();
      const kept = owner.games.get(game.id);
      if (!kept && (await mayBeDropped(game, store, owner))) continue;
      expect(kept?.record.moves.length ?? -1, JSON.stringify(game.setup)).toBeGreaterThanOrEqual(
        game.moves.length,
      );
    }
    expect(notices).toEqual([]);
    console.log(
      `${screens.size} screens, ${played.size} games, ${seen.size} checked, ${store.household.players.length} players`,
    );
    expect(screens.size).toBeGreaterThanOrEqual(10);
    expect(played.size).toBeGreaterThan(0);
    if (STEPS >= THOROUGH_STEPS)
      expect(everyScreen().filter((name) => !screens.has(name))).toEqual([]);
  },
);
