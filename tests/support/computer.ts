import { randomUUID } from 'node:crypto';
import { remarksIn, trailsOf } from '../../src/core/learning/trails';
import { localDay } from '../../src/core/values/calendar';
import { allLists, deleteList, saveList } from '../../src/main/lists/library';
import { timeline } from '../../src/core/values/timeline';
import { Notebook } from '../../src/main/learning/notebook';
import { ANSWERS, MARKS } from '../../src/main/store/kinds';
import { lexicon } from './context';
import { copyOf, importFile } from './copies';
import { scratchFolder } from './folders';
import { openStore } from './play-service';
import { adivinaGame } from './records';

/** A data folder and a clock that can be set, used as a household would. */
export async function newComputer(folder = scratchFolder()) {
  let time = new Date(2027, 0, 4, 12).getTime();
  const clock = { wall: () => new Date(time++) };
  const notebook = () => new Notebook(computer.player, lexicon, clock);
  const computer = {
    folder,
    clock,
    setDate: (day) => (time = new Date(`${day}T12:00`).getTime()),
    async restart() {
      const current = computer.store?.household.current.id;
      await computer.store?.saver.flush();
      const { store, notices } = await openStore(folder, clock.wall);
      Object.assign(computer, { store, notices, household: store.household });
      await store.household.choose(current);
      return computer;
    },
    get player() {
      return computer.household.current;
    },
    named: (name) =>
      computer.household.get(computer.household.summaries.find((each) => each.name === name).id),
    choose: (name) => computer.household.choose(computer.named(name).id),
    rename: (name) => computer.household.rename(computer.player.id, name),
    /** Adds a player, who is then the one playing. */
    async add(name) {
      const { accepted } = await computer.household.add(name);
      if (accepted) await computer.household.choose(accepted);
    },
    async play(count = 1, moves = ['perro'], head = {}) {
      await computer.player.games.ready();
      const games = Array.from({ length: count }, () =>
        adivinaGame('perro', moves, {
          id: randomUUID(),
          startedOn: localDay(clock.wall()),
          ...head,
        }),
      );
      for (const game of games) await computer.player.games.save(game);
      return games.map(({ record }) => record.id);
    },
    answer: (word, grade = 'right') => notebook().answer(word, grade),
    mark: (word, choice) => notebook().choose(word, choice),
    note: (word, text) => notebook().note(word, text),
    answers: async (player = computer.player) => (await player.folder.open(ANSWERS)).all,
    async notes(player = computer.player) {
      const trails = trailsOf(
        timeline((await player.folder.open(MARKS)).all, localDay(clock.wall())),
        new Map(),
      );
      const notes = [...trails].map(([word, trail]) => [word, remarksIn(trail).note]);
      return Object.fromEntries(notes.filter(([, note]) => note));
    },
    lists: () => allLists(computer.store),
    /** `edit` gets the entries as the editor does, and returns them as it would. */
    async editList(id, edit, changes = {}) {
      const old = (await computer.lists()).find((list) => list.id === id);
      const shown = (old?.entries ?? []).map(({ id, written, clue }) => ({ id, written, clue }));
      const content = {
        name: old?.name ?? '',
        anyLetters: false,
        entries: edit(shown),
        ...changes,
      };
      return (await saveList(computer.store, id, content, lexicon)).accepted;
    },
    deleteList: (id) => deleteList(computer.store, id),
    /** Imports another's current player, or `'all'`. */
    bring: async (other, whose, choose) =>
      importFile(await copyOf(other, whose), computer.store, choose),
  };
  return computer.restart();
}

/** All that a computer has stored and that can travel, whichever file it is in. */
export async function everythingOn({ household, store }) {
  const recordsIn = async (folder) =>
    (await folder.openAll())
      .filter(({ kind }) => !kind.isLocal)
      .flatMap(({ kind, records }) => records.map((record) => JSON.stringify([kind.name, record])))
      .sort();
  const players = await Promise.all(
    household.players.map(async ({ id, folder }) => [id, await recordsIn(folder)]),
  );
  return {
    names: household.summaries.map(({ name }) => name),
    players: Object.fromEntries(players.filter(([, records]) => records.length > 0)),
    shared: await recordsIn(store.shared),
  };
}
