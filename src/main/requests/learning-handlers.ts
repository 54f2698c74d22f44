import { patiently, writeFailureOf } from '../files/failures';
import { replaceFile } from '../files/replace-file';
import type { Learner } from '../learning/learner';
import type { Player } from '../players/player';
import type { Services } from '../services';
import type { Desktop } from './desktop';
import type { Handlers } from '../../bridge/channels';

export function learningHandlers({ store, play, lexicon, clock }: Services, desktop: Desktop) {
  const { household } = store;
  const learners = new WeakMap<Player, Learner>();

  async function learner(): Promise<Learner> {
    const player = household.current;
    // Loaded late, so that it costs the first screen nothing. A game may be ending just now.
    const [{ Learner }] = await Promise.all([import('../learning/learner'), play.idle()]);
    const found = learners.get(player) ?? new Learner(player, lexicon, clock);
    learners.set(player, found);
    return found;
  }

  return {
    'learning:due': async () => (await learner()).countDue(),
    'learning:overview': async () => (await learner()).overview(),
    'learning:find': async ({ filter, limit }) => (await learner()).find(filter, limit),
    'learning:word': async (word) => (await learner()).describe(word),
    'learning:choose': async ({ word, choice }) => (await learner()).choose(word, choice),
    'learning:note': async ({ word, text }) => (await learner()).note(word, text),
    'review:start': async (batch) => (await learner()).startSitting(batch),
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
