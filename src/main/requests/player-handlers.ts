import type { Services } from '../services';
import type { Desktop } from './desktop';
import type { Handlers } from '../../bridge/channels';

export function playerHandlers({ store, play }: Services, desktop: Desktop) {
  const { household } = store;
  const applyLook = () => desktop.applyLook(household.current.settings);

  return {
    async 'players:choose'(id) {
      await play.withNoGame(() => store.choosePlayer(id));
      applyLook();
    },
    'players:add': (name) => play.withNoGame(() => household.add(name)),
    async 'players:rename'({ id, name }) {
      // A file of an earlier format that is still unread knows its seats only by name.
      await store.readAll();
      return household.rename(id, name);
    },
    async 'players:remove'(id) {
      await play.withNoGame(() => store.removePlayer(id));
      applyLook();
    },
    'players:list': () => household.summaries,

    'settings:change'(changes) {
      const player = household.current;
      const settings = { ...player.settings, ...changes };
      // The text can be enlarged before anyone is chosen, and that is nobody's setting.
      if (!household.mustChoose) void player.preferences.change(changes);
      desktop.applyLook(settings);
      return settings;
    },
  } satisfies Partial<Handlers>;
}
