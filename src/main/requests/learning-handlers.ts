import { patiently, writeFailureOf } from '../files/failures';
import { replaceFile } from '../files/replace-file';
import type { Learner } from '../learning/learner';
import { openSittings } from '../learning/stored-sittings';
import { allLists, findList } from '../lists/library';
import type { Player } from '../players/player';
import type { Services } from '../services';
import type { Desktop } from './desktop';
import type { Handlers } from '../../bridge/channels';

export const sittingsUnderWay = ({ store }: Services) =>
  openSittings(store.household.current, async (id) => Boolean(await findList(store, id)));

export function learningHandlers(services: Services, desktop: Desktop) {
  const { store, play, lexicon, clock, random } = services;
  const { household } = store;
  const supplies = { lists: () => allLists(store), random };
  const learners = new WeakMap<Player, Learner>();

  async function learner(): Promise<Learner> {
    const player = household.current;
    // Loaded late, so that it costs the first screen nothing. A game may be ending just now.
    const [{ Learner }] = await Promise.all([import('../learning/learner'), play.idle()]);
    const found = learners.get(player) ?? new Learner(player, lexicon, clock, supplies);
    learners.set(player, found);
    return found;
  }

  return {
    'learning:due': async () => (await learner()).countDue(),
    'learning:overview': async () => (await learner()).overview(),
    'learning:find': async ({ filter, ...how }) => (await learner()).find(filter, how),
    'learning:word': async (word) => (await learner()).describe(word),
    'learning:choose': async ({ word, choice }) => (await learner()).choose(word, choice),
    'learning:note': async ({ word, text }) => (await learner()).note(word, text),
    'learning:course': async (plan) => (await learner()).course(plan),
    'review:under-way': () => sittingsUnderWay(services),
    'review:start': async ({ source, goesOn }) => (await learner()).startSitting(source, goesOn),
    'review:abandon': async (source) => (await learner()).abandon(source),
    'review:act': async ({ turn, action }) => (await learner()).act(turn, action),
    async 'learning:export'({ format, which }) {
      const own = await learner();
      const words = Array.isArray(which)
        ? await Promise.all(which.map((word) => own.describe(word)))
        : (await own.find(which)).words;
      const { name, type, text } = (await import('../learning/word-files')).WORD_FILES[format];
      const path = await desktop.chooseExportFile(name, { title: 'Exportar mis palabras', type });
      if (!path) return null;
      try {
        await patiently(() => replaceFile(path, text(words)));
        return { words: words.length };
      } catch (error) {
        return { cannotWrite: writeFailureOf(error) };
      }
    },
  } satisfies Partial<Handlers>;
}
