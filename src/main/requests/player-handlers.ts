import { today } from '../play/clock';
import type { Services } from '../services';
import { exportTo } from '../transfer/export';
import { importFrom } from '../transfer/import';
import type { Desktop } from './desktop';
import type { Handlers } from '../../bridge/channels';

export function playerHandlers({ environment, store, play, clock }: Services, desktop: Desktop) {
  const { household } = store;
  const applyLook = () => desktop.applyLook(household.current.settings);

  function reportProgress(): (share: number) => void {
    let shown = 0;
    return (share) => {
      const percent = Math.floor(share * 100);
      if (percent > shown) environment.emit({ type: 'progress', percent: (shown = percent) });
    };
  }

  return {
    async 'players:choose'(id) {
      await play.withNoGame(() => household.choose(id));
      applyLook();
    },
    'players:add': (name) => play.withNoGame(() => household.add(name)),
    'players:rename': ({ id, name }) => household.rename(id, name),
    async 'players:remove'(id) {
      await play.withNoGame(() => household.remove(id));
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
    async 'data:export'(id) {
      const whose = id === null ? 'all' : household.get(id);
      // The name of a player never becomes part of a path.
      const suggested = `adivina-la-palabra-${whose === 'all' ? 'todos-' : ''}${today(clock)}.json`;
      const path = await desktop.chooseExportFile(suggested);
      return path && whose ? exportTo(path, store, whose) : null;
    },
    async 'data:import'() {
      const path = await desktop.chooseImportFile();
      if (!path) return null;
      const result = await play.withNoGame(() => importFrom(path, store, reportProgress()));
      applyLook();
      return { result, settings: household.current.settings, players: household.summaries };
    },
  } satisfies Partial<Handlers>;
}
