import type { Handlers } from '../../bridge/channels';
import { today } from '../play/clock';
import type { Services } from '../services';
import type { Importer } from '../transfer/importer';
import type { Desktop } from './desktop';

export function transferHandlers({ environment, store, play, clock }: Services, desktop: Desktop) {
  const { household } = store;
  let importer: Importer | undefined;

  async function withImporter<Result>(task: (importer: Importer) => Promise<Result>) {
    const { Importer } = await import('../transfer/importer');
    const result = await play.withNoGame(() => task((importer ??= new Importer(store))));
    desktop.applyLook(household.current.settings);
    return result;
  }

  function reportProgress(): (share: number) => void {
    let shown = 0;
    return (share) => {
      const percent = Math.floor(share * 100);
      if (percent > shown) environment.emit({ type: 'progress', percent: (shown = percent) });
    };
  }

  return {
    async 'data:export'(id) {
      const { exportFileName, exportTo } = await import('../transfer/export');
      const whose = id === null ? 'all' : household.get(id);
      if (!whose) return null;
      const name = whose === 'all' ? null : household.nameOf(whose);
      const path = await desktop.chooseExportFile(exportFileName(name, today(clock)));
      return path ? exportTo(path, store, whose) : null;
    },
    async 'import:open'() {
      const path = await desktop.chooseImportFile();
      return path ? withImporter((each) => each.open(path, reportProgress())) : null;
    },
    'import:confirm': (choices) => withImporter((each) => each.confirm(choices)),
    'import:close': () => importer?.close(),
    'import:last': () => importer?.lastImport ?? null,
    'import:undo': () => withImporter((each) => each.undo()),
  } satisfies Partial<Handlers>;
}
