import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { fold } from '../../../src/core/words/letters';
import { answerQuery } from '../../../src/main/play/game-contexts';
import { lexicon } from '../../support/context';
import { failFiles } from '../../support/failing-files';
import { scratchFolder } from '../../support/folders';
import { dailyGame, openService, openStore } from '../../support/play-service';
import { wonGames } from '../../support/records';

const namesOf = ({ household }) => household.summaries.map(({ name }) => name);

test('someone who plays alone is never asked who plays, and two are', async () => {
  const folder = scratchFolder();
  const { store } = await openStore(folder);
  expect([namesOf(store), store.household.mustChoose]).toEqual([['Jugador 1'], false]);
  await store.household.add('Ana');
  const again = (await openStore(folder)).store;
  expect([namesOf(again), again.household.mustChoose]).toEqual([['Ana', 'Jugador 1'], true]);
});

test('until someone is chosen, the look is that of whoever played last', async () => {
  const folder = scratchFolder();
  const { store } = await openStore(folder);
  await store.household.add('Ana');
  const themes = ['dark', 'light'];
  for (const [index, { id }] of store.household.summaries.entries()) {
    await store.choosePlayer(id);
    await store.household.current.preferences.change({ theme: themes[index] });
    await store.saver.flush();
    const { household } = (await openStore(folder)).store;
    expect([household.mustChoose, household.current.settings.theme]).toEqual([true, themes[index]]);
  }
});

test('names stay text, and no folder is named after one', async () => {
  const folder = scratchFolder();
  const names = ['../../x', '<b>Eva</b>', 'C:\\CON', '__proto__'];
  const { store } = await openStore(folder);
  for (const name of names) await store.household.add(name);
  expect(namesOf((await openStore(folder)).store)).toEqual(expect.arrayContaining(names));
  expect(
    readdirSync(join(folder, 'players')).filter((name) => !/^[0-9a-f]{12}$/.test(name)),
  ).toEqual([]);
});

test('an empty name, a repeated one and a forty-first player are refused', async () => {
  const { household } = (await openStore(scratchFolder())).store;
  const { accepted: id } = await household.add(' Íñigo ');
  expect((await household.add(' \u200b\u202e')).refusal).toEqual({ reason: 'name-empty' });
  expect((await household.add('ÍÑIGO'.normalize('NFD'))).refusal.reason).toBe('name-repeated');
  expect((await household.rename(household.current.id, 'íñigo')).refusal.reason).toBe(
    'name-repeated',
  );
  expect(await household.rename(id, 'ÍÑIGO')).toEqual({ accepted: 'ÍÑIGO' });
  for (let number = 3; number <= 40; number++) await household.add(`Alumno ${number}`);
  expect(await household.add('Otra')).toEqual({ refusal: { reason: 'too-many-players' } });
});

test('each has their own daily word and settings, and «En casa» gives tries but no letters', async () => {
  const { store, play, clock } = await openService(scratchFolder());
  const { household } = store;
  const playToday = async (...misses) => {
    const { session } = await play.start(dailyGame('2026-12-25'), false);
    const [secret] = household.current.games.get(session.id).record.setup.secrets;
    for (const word of [...misses, fold(secret)])
      await play.act(session.id, { type: 'guess', word });
    return secret;
  };
  const secret = await playToday('gatos');
  await household.current.preferences.change({ hardMode: true });
  await household.add('Bea');
  await household.choose((await household.add('Ana')).accepted);
  expect(household.current.settings.hardMode).toBe(false);
  expect(await playToday()).toBe(secret);

  const deps = { store, clock, lexicon, worker: { tasksOf: () => ({}) } };
  const home = await answerQuery({ game: 'adivina', query: 'atHome', payload: 5 }, deps);
  expect(home.days).toEqual([19, 20, 21, 22, 23, 24, 25].map((day) => `2026-12-${day}`));
  expect(home.players.map(({ name, results }) => [name, results.at(-1)?.score])).toEqual([
    ['Ana', 1],
    ['Jugador 1', 2],
    ['Bea', undefined],
  ]);
  expect(fold(JSON.stringify(home))).not.toMatch(new RegExp(`gatos|${fold(secret)}`));
});

test('a deleted player leaves nothing, and the last one cannot be deleted', async () => {
  const folder = scratchFolder();
  const { store, games, player } = await openStore(folder);
  await games.save(wonGames(1)[0]);
  const { accepted: id } = await store.household.add('Ana');
  await store.household.remove(player.id);
  await store.household.remove(id);
  await store.saver.flush();
  expect(readdirSync(join(folder, 'players'))).toEqual([id]);
  expect(namesOf((await openStore(folder)).store)).toEqual(['Ana']);
});

test('a player who cannot be deleted stays whole, and the cause is told', async () => {
  const { store } = await openStore(scratchFolder());
  const { accepted: id } = await store.household.add('Ana');
  failFiles(() => 'EROFS');
  await expect(store.household.remove(id)).rejects.toMatchObject({
    notice: { kind: 'cannot-delete', cause: 'read-only' },
  });
  expect(namesOf(store)).toContain('Ana');
});
