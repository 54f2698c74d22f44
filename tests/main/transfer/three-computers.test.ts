import { expect, test } from 'vitest';
import { pick, seededRandom } from '../../../src/core/values/random';
import { everythingOn, newComputer } from '../../support/computer';
import { copyOf, importFile } from '../../support/copies';

const SEEDS = Number(process.env.ADIVINA_MODEL_SEEDS ?? 8);
const STEPS = 120;
const NAMES = ['Ana', 'Luis', 'Marta'];
const WORDS = ['perro', 'mesa', 'gato', 'luna', 'sol', 'pan'];
const DATES = ['2017-05-05', '2026-11-01', '2027-01-04', '2027-03-01', '2037-01-01'];

/** Every note and clue that is typed is a token of its own, so that its fate can be followed. */
const tokensIn = (text) => text.match(/t\d+/g) ?? [];

/** What a player can see: their games and answers by id, and their notes by token. */
async function workOf(computer, player) {
  await player.games.ready();
  return [
    ...[...player.games.finished, ...player.games.unfinished].map(({ record }) => record.id),
    ...(await computer.answers(player)).map(({ id }) => id),
    ...Object.values(await computer.notes(player)).flatMap(tokensIn),
  ];
}

const cluesOf = (lists) =>
  lists.flatMap(({ entries }) => entries.flatMap(({ clue }) => tokensIn(clue)));
const wordsOf = (lists) =>
  lists.flatMap(({ id, entries }) => entries.map(({ written }) => `${id} ${written}`));

async function run(seed) {
  const random = seededRandom(seed);
  const any = (items) => pick(items, random);
  const computers = [await newComputer(), await newComputer(), await newComputer()];
  /** Who made each piece of work. A person is whoever first did something as a player. */
  const makers = new Map();
  /** The tokens that a computer knows were written over, and the lists and words deleted on it. */
  const replaced = new Map(computers.map((computer) => [computer, new Set()]));
  const deleted = new Map(computers.map((computer) => [computer, new Set()]));
  const copies = [];
  const counts = { imports: 0, undone: 0, clashes: 0 };
  let serial = 0;
  const token = () => `t${++serial}`;
  const replace = (computer, text = '') =>
    tokensIn(text).forEach((old) => replaced.get(computer).add(old));

  async function making(computer, task) {
    const before = await workOf(computer, computer.player);
    // Someone who has given a name is that person wherever they first play.
    const { id, name } = computer.player.summary;
    const person = makers.get(before[0]) ?? (NAMES.includes(name) ? id : `person ${++serial}`);
    await task();
    for (const piece of await workOf(computer, computer.player)) {
      if (!before.includes(piece)) makers.set(piece, person);
    }
  }

  async function editing(computer, edit) {
    const lists = await computer.lists();
    if (lists.length > 0) await computer.editList(any(lists).id, edit);
  }

  async function visible(computer, players = computer.household.players) {
    const work = await Promise.all(players.map((player) => workOf(computer, player)));
    return { work, lists: await computer.lists() };
  }

  async function importing(computer) {
    const copy = any(copies.slice(-4));
    const [before, stored] = [await visible(computer), await everythingOn(computer)];
    const result = await importFile(copy.path, computer.store);
    expect(result).toMatchObject({ saved: true });
    counts.imports++;
    counts.clashes += result.lists.flatMap(({ clashes }) => clashes).length;

    const after = await visible(computer);
    const people = after.work.map((work) => [...new Set(work.map((piece) => makers.get(piece)))]);
    expect(
      people.filter((own) => own.length > 1),
      'two people in one player',
    ).toEqual([]);
    expect(new Set(people.flat()).size, 'one person in two players').toBe(people.flat().length);

    const known = new Set([...replaced.get(computer), ...copy.replaced]);
    const gone = deleted.get(computer);
    const offered = copy.lists
      .filter(({ id }) => !gone.has(id))
      .map((list) => ({
        ...list,
        entries: list.entries.filter(({ written }) => !gone.has(`${list.id} ${written}`)),
      }));
    const lists = [...before.lists, ...offered];
    const here = new Set([...after.work.flat(), ...cluesOf(after.lists), ...wordsOf(after.lists)]);
    const expected = [
      ...before.work.flat(),
      ...copy.work.flat(),
      ...cluesOf(lists),
      ...wordsOf(lists),
    ];
    expect(
      expected.filter((piece) => !here.has(piece) && !known.has(piece)),
      'lost',
    ).toEqual([]);

    const imported = await everythingOn(computer);
    if (random() < 0.3) {
      expect(await result.undo()).toEqual({ kept: 0, saved: true });
      expect(await everythingOn(computer), 'undone').toEqual(stored);
      expect(await everythingOn(await computer.restart()), 'undone on disk').toEqual(stored);
      counts.undone++;
      return;
    }
    replaced.set(computer, known);
    expect(await importFile(copy.path, computer.store)).toMatchObject({ canUndo: false });
    expect(await everythingOn(computer), 'imported again').toEqual(imported);
  }

  const steps = {
    game: (computer) => making(computer, () => computer.play(1, [any(['perro', 'gatos'])])),
    answer: (computer) => making(computer, () => computer.answer(any(WORDS))),
    note: (computer) =>
      making(computer, async () => {
        const word = any(WORDS.slice(0, 2));
        replace(computer, (await computer.notes())[word]);
        await computer.note(word, token());
      }),
    async newList(computer) {
      if ((await computer.lists()).length > 1) return;
      await computer.editList(null, () =>
        WORDS.slice(0, 2).map((written) => ({ written, clue: token() })),
      );
    },
    addWord: (computer) =>
      editing(computer, (entries) => {
        const written = any(WORDS);
        const isThere = entries.some((entry) => entry.written === written);
        return isThere ? entries : [...entries, { written, clue: token() }];
      }),
    changeClue: (computer) =>
      editing(computer, (entries) => {
        const chosen = any(entries);
        replace(computer, chosen.clue);
        return entries.map((entry) => (entry === chosen ? { ...entry, clue: token() } : entry));
      }),
    async remove(computer) {
      const [list] = await computer.lists();
      if (!list) return;
      const { written } = any(list.entries);
      const isWhole = list.entries.length === 1 || random() < 0.2;
      deleted.get(computer).add(isWhole ? list.id : `${list.id} ${written}`);
      if (isWhole) await computer.deleteList(list.id);
      else
        await computer.editList(list.id, (all) => all.filter((each) => each.written !== written));
    },
    async household(computer) {
      const { household } = computer;
      const [add, rename] = [() => computer.add(any(NAMES)), () => computer.rename(any(NAMES))];
      const choose = () => household.choose(any(household.summaries).id);
      await any([
        add,
        rename,
        choose,
        choose,
        () => household.remove(any(household.summaries).id),
      ])();
    },
    clock: (computer) => computer.setDate(any(DATES)),
    async restart(computer) {
      const stored = await everythingOn(computer);
      expect(await everythingOn(await computer.restart())).toEqual(stored);
      expect(computer.notices).toEqual([]);
    },
    async export(computer) {
      const whose = any(['all', computer.player]);
      const contents = await visible(computer, whose === 'all' ? undefined : [whose]);
      const path = await copyOf(computer, whose);
      copies.push({ path, ...contents, replaced: [...replaced.get(computer)] });
    },
    import: (computer) => copies.length > 0 && importing(computer),
  };
  const names = [...Object.keys(steps), 'changeClue', 'household', 'export', 'import', 'import'];
  for (let step = 0; step < STEPS; step++) await steps[any(names)](any(computers));
  return counts;
}

test(
  'three computers that swap copies with the default choices mix and lose nothing',
  async () => {
    const totals = { imports: 0, undone: 0, clashes: 0 };
    for (let seed = 1; seed <= SEEDS; seed++) {
      const counts = await run(seed).catch((error) => {
        throw Object.assign(error, { message: `Seed ${seed}: ${error.message}` });
      });
      for (const name of Object.keys(totals)) totals[name] += counts[name];
    }
    expect(totals.imports).toBeGreaterThan(10 * SEEDS);
    expect(Math.min(totals.undone, totals.clashes)).toBeGreaterThan(0);
  },
  SEEDS * 30_000,
);
