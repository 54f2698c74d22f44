import { seededRandom } from '../../src/core/values/random';
import { Learner } from '../../src/main/learning/learner';
import { allLists, saveList } from '../../src/main/lists/library';
import { lexicon } from './context';
import { scratchFolder } from './folders';
import { openStore } from './play-service';

export const ALL = { text: '', status: null, list: null };
export const [DUE, NEW] = [{ type: 'due' }, { type: 'new' }];

/** A player's review on real files. `date` is a day of December 2026, or beyond it. */
export async function openLearner({ folder = scratchFolder(), date = 25, played = [] } = {}) {
  const clock = { date, wall: () => new Date(2026, 11, clock.date, 23, 30) };
  const opened = await openStore(folder, clock.wall);
  const { store, player, games } = opened;
  for (const game of played) await games.save(game);
  const supplies = { lists: () => allLists(store), random: seededRandom(date) };
  const learner = new Learner(player, lexicon, clock, supplies);
  let view;
  const act = async (action) => (view = await learner.act(view.step.turn, action));
  const type = (text) => act({ type: 'answer', text });
  return {
    ...{ ...opened, folder, clock, learner, act, type },
    start: async (source = DUE, goesOn = false) =>
      (view = await learner.startSitting(source, goesOn)),
    async answer(...texts) {
      for (const text of texts) {
        await type(text);
        await act({ type: 'next' });
      }
      return view;
    },
    /** Goes through new words without a mistake, or for so many steps. Returns those shown. */
    async study(steps = Infinity, shown = []) {
      for (let step = 0; view.step && step < steps; step++) {
        const { task, word, place } = view.step;
        if (task === 'show') shown[place - 1] = word.word;
        else await type(shown[place - 1]);
        await act({ type: 'next' });
      }
      return { shown, view };
    },
    plan: (changes) =>
      player.preferences.change({ studyPlan: { ...player.settings.studyPlan, ...changes } }),
    course: () => learner.course(player.settings.studyPlan),
    /** Saves a list of [written, clue] pairs, and returns it as a source. */
    async list(pairs, id = null) {
      const entries = pairs.map(([written, clue]) => ({ written, clue }));
      const content = { name: 'Tema 3', anyLetters: false, entries };
      const { accepted } = await saveList(store, id, content, lexicon);
      return { type: 'list', id: accepted, isShuffled: false };
    },
    words: async (filter) =>
      (await learner.find({ ...ALL, ...filter })).words.map(({ word }) => word),
  };
}
