import { arch, release, type } from 'node:os';
import { FORMAT_VERSION } from '../store/record-file';
import type { Store } from '../store/store';
import type { Log } from './log';

/** So many, so long, keep it within what the page may copy. */
const LOG_LINES = 10;
const LINE_LENGTH = 160;

/** For a player to paste into a report. It has counts, and no name, word or path. */
export async function diagnosis(version: string, store: Store, log: Log): Promise<string> {
  const { players, current } = store.household;
  await current.games.ready();
  const { finished, unfinished } = current.games;
  const { electron, chrome, node } = process.versions as Partial<Record<string, string>>;
  const lines = await log.latest(LOG_LINES);
  return [
    `Adivina la Palabra ${version} · formato ${FORMAT_VERSION}`,
    `Electron ${electron ?? '-'} · Chromium ${chrome ?? '-'} · Node ${node ?? '-'}`,
    `${type()} ${release()} ${arch()} ${process.env.XDG_SESSION_TYPE ?? ''}`.trim(),
    `Jugadores: ${players.length} · Partidas terminadas: ${finished.length} · A medias: ${unfinished.length}`,
    `Todo guardado: ${(await store.saver.flush()) ? 'sí' : 'no'}`,
    lines.length > 0 ? 'Últimos problemas:' : 'No se ha registrado ningún problema.',
    ...lines.map((line) => line.slice(0, LINE_LENGTH)),
  ].join('\n');
}
