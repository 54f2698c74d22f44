import { join } from 'node:path';
import * as v from 'valibot';
import { GAMES } from '../../core/any-game/games';
import { FIRST_PLAYER } from '../players/player';
import type { PlacedRecord } from '../store/placed-record';
import { isFileOf, namesIn } from '../store/folder-names';
import type { Migration } from './migration';

const GAMES_FOLDER = 'games';
const KINDS = ['history', 'settings', 'window'];

const FieldsSchema = v.record(v.string(), v.unknown());
const GameSchema = v.looseObject({
  playedAt: v.number(),
  setup: v.looseObject({ game: v.string() }),
  moves: v.array(v.unknown()),
});

const gameEntry = (record: unknown, kind = 'history'): PlacedRecord => ({
  player: FIRST_PLAYER,
  kind,
  record,
});

/** Format 1 kept no dates for them. Those chosen on this computer win over those of an export. */
const preferenceEntries = (
  kind: 'settings' | 'place',
  values: unknown,
  stamp: number,
): PlacedRecord[] =>
  Object.entries(v.is(FieldsSchema, values) ? values : {}).map(([id, value]) => ({
    player: kind === 'settings' ? FIRST_PLAYER : null,
    kind,
    record: { id, stamp, value },
  }));

/** A head, then a line for each move. A move that does not fit costs only itself. */
function readSave([head, ...lines]: readonly unknown[], isValid: (entry: PlacedRecord) => boolean) {
  const withMoves = (moves: unknown[]) => gameEntry({ ...(head as object), moves }, 'unfinished');
  if (!isValid(withMoves([]))) return { entries: [], wholeLines: 0 };
  const moves = lines.reduce<unknown[]>(
    (kept, move) => (isValid(withMoves([...kept, move])) ? [...kept, move] : kept),
    [],
  );
  return { entries: [withMoves(moves)], wholeLines: 1 + moves.length };
}

/** One player, a file for each unfinished game, and games ordered by the wall clock. */
export const fromFormat1: Migration = {
  from: 1,

  upgrade(entry) {
    if (!v.is(GameSchema, entry.record)) return entry;
    const { playedAt, setup, moves, ...head } = entry.record;
    const upgraded = GAMES.get(setup.game)?.upgrades[1]?.(setup) ?? setup;
    return { ...entry, record: { ...head, stamp: Math.max(0, playedAt), setup: upgraded, moves } };
  },

  async findFiles(folder, names, report) {
    const saves = names.includes(GAMES_FOLDER)
      ? await namesIn(join(folder, GAMES_FOLDER), report)
      : [];
    return [
      ...names.filter((name) => KINDS.some((kind) => isFileOf(kind, name))),
      ...saves.filter((name) => name.endsWith('.jsonl')).map((name) => join(GAMES_FOLDER, name)),
    ];
  },

  readFile(file, lines, isValid) {
    if (file.startsWith(GAMES_FOLDER)) return readSave(lines, isValid);
    const entriesOf = (line: unknown) =>
      isFileOf('history', file)
        ? [gameEntry(line)]
        : preferenceEntries(isFileOf('window', file) ? 'place' : 'settings', line, 1);
    const whole = lines
      .map(entriesOf)
      .filter((entries) => entries.length > 0 && entries.every(isValid));
    return { entries: whole.flat(), wholeLines: whole.length };
  },

  readExport: ({ settings, games }) =>
    Array.isArray(games) && v.is(FieldsSchema, settings)
      ? { entries: preferenceEntries('settings', settings, 0), entryOf: gameEntry }
      : null,
};
