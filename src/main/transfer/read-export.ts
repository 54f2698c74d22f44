import { readFile, stat } from 'node:fs/promises';
import * as v from 'valibot';
import { isKept, type WordList } from '../../core/lists/word-list';
import { MAX_PLAYERS, NameSchema, tidyName, type PlayerSummary } from '../../core/players/names';
import { MAX_EXPORT_MB, type Failed, type TransferFailure } from '../../core/storage/transfer';
import { onDemand } from '../../core/values/on-demand';
import { decodeText } from '../files/decode-text';
import { patiently } from '../files/failures';
import { parseJson } from '../files/json';
import { inSlices } from '../files/slices';
import { MIGRATIONS, upgraded, upgradeRecord } from '../migrations/list';
import type { ExportLayout, UpgradeContext } from '../migrations/migration';
import { idFrom, newId, PLAYER_ID } from '../store/ids';
import { HISTORY, LISTS, PROFILE, SETTINGS, UNFINISHED } from '../store/kinds';
import {
  itemsOf,
  PlacedRecordSchema,
  type CheckedRecord,
  type PlacedRecord,
} from '../store/placed-record';
import { valuesOf } from '../store/preferences';
import { FORMAT_VERSION } from '../store/record-file';
import { isGame } from './belongings';
import { splitExport } from './split-export';

export const EXPORT_FORMAT = 'adivina-la-palabra/export';

const EnvelopeSchema = v.looseObject({
  format: v.literal(EXPORT_FORMAT),
  version: v.pipe(v.number(), v.integer(), v.minValue(1)),
});

const OutlineSchema = v.object({
  /** Names by id. */
  players: v.pipe(v.record(v.string(), NameSchema), v.maxEntries(2 * MAX_PLAYERS)),
  records: v.array(v.unknown()),
});

/** A player of a copy. */
export interface Person extends PlayerSummary {
  tookIn: string[];
  records: CheckedRecord[];
}

/** An export, checked and in today's format. */
export interface Copy {
  people: Person[];
  lists: WordList[];
  /** What a later release shares among its players. */
  unknown: CheckedRecord[];
}

/** Carries a refusal out of the loop that finds it. */
class Refused extends Error {
  constructor(readonly failure: TransferFailure) {
    super(failure.reason);
  }
}

/** A Mac may hand back «ñ» as two code points. NFC also splits a few letters: those stay. */
function composed(_key: string, value: unknown): unknown {
  if (typeof value !== 'string') return value;
  const normal = value.normalize('NFC');
  return normal.length < value.length ? normal : value;
}

const parse = (text: string) => parseJson(text, /\p{M}/u.test(text) ? composed : undefined);

function layoutOf(outline: unknown): (ExportLayout & { version: number }) | null {
  if (!v.is(EnvelopeSchema, outline)) return null;
  const { version } = outline;
  if (version > FORMAT_VERSION) throw new Refused({ reason: 'newer' });
  const migration = MIGRATIONS.find(({ from }) => from === version);
  if (migration?.readExport) {
    const layout = migration.readExport(outline);
    return layout && { version, ...layout };
  }
  if (!v.is(OutlineSchema, outline)) return null;
  const recordOf = (item: unknown) => (v.is(PlacedRecordSchema, item) ? item : null);
  return { version, players: outline.players, records: [], recordOf };
}

function damage(
  placed: PlacedRecord | null,
  index: number,
  before: CheckedRecord[],
): TransferFailure {
  if (placed?.kind === SETTINGS.name) return { reason: 'damaged-settings' };
  return placed?.kind === HISTORY.name || placed?.kind === UNFINISHED.name
    ? { reason: 'damaged-game', number: before.filter(isGame).length + 1 }
    : { reason: 'damaged-record', number: index + 1 };
}

async function read(text: string, onProgress: (share: number) => void): Promise<Copy> {
  // The outline says how to read the items, and a reformatted file may have it after them.
  const items: string[] = [];
  let outline: unknown;
  await inSlices(splitExport(text), (piece) => {
    if ('outline' in piece) outline = parse(piece.outline ?? '');
    else if (!piece.item.includes(':')) throw new Refused({ reason: 'cut-short' });
    else items.push(piece.item);
  });
  const layout = layoutOf(outline);
  if (!layout) throw new Refused({ reason: 'cut-short' });

  const { version } = layout;
  // The same old copy is the same person each time. Two empty ones may be anybody's.
  const firstPlayer = onDemand(() => (items.length > 0 ? idFrom(items) : newId()));
  const context: UpgradeContext = { firstPlayer, players: () => people };
  const people: Person[] = Object.entries(layout.players).map(([player, name]) => {
    const id = upgraded({ player, kind: PROFILE.name, record: null }, version, context).player;
    if (!id || !PLAYER_ID.test(id)) throw new Refused({ reason: 'cut-short' });
    return { id, name: tidyName(name), aliases: [], tookIn: [], records: [] };
  });
  const shared: CheckedRecord[] = [];
  const owners = new Map<string | null, CheckedRecord[]>([[null, shared]]);
  for (const { id, records } of people) owners.set(id, records);
  const take = (placed: PlacedRecord | null, index: number) => {
    const checked = placed && upgradeRecord(placed, version, context);
    const owned = checked && owners.get(checked.placed.player);
    if (!owned) throw new Refused(damage(placed, index, [...owners.values()].flat()));
    if (!checked.kind.isLocal) owned.push(checked);
  };
  layout.records.forEach(take);
  await inSlices(items, (item, index) => {
    take(layout.recordOf(parse(item)), index);
    onProgress(index / items.length);
  });
  for (const person of people) {
    const { aliases = [], tookIn = [] } = valuesOf(PROFILE, itemsOf(PROFILE, person.records));
    Object.assign(person, { aliases, tookIn });
  }
  const lists = new Map(itemsOf(LISTS, shared).map((list) => [list.id, list]));
  return {
    people,
    lists: [...lists.values()].filter(isKept).map((list) => ({ ...list, removed: [] })),
    unknown: shared.filter(({ read }) => 'unknown' in read),
  };
}

/** All or nothing: one bad record refuses the file. */
export async function readExport(
  text: string,
  onProgress: (share: number) => void = () => undefined,
): Promise<Copy | Failed> {
  if (text.trim() === '') return { failure: { reason: 'empty' } };
  if (!text.includes(EXPORT_FORMAT)) return { failure: { reason: 'not-an-export' } };
  try {
    return await read(text, onProgress);
  } catch (error) {
    if (error instanceof Refused) return { failure: error.failure };
    throw error;
  }
}

export async function readExportFile(
  path: string,
  onProgress?: (share: number) => void,
): Promise<Copy | Failed> {
  let bytes: Buffer;
  try {
    const stats = await stat(path);
    if (!stats.isFile()) return { failure: { reason: 'unreadable' } };
    if (stats.size > MAX_EXPORT_MB * 1_000_000) return { failure: { reason: 'too-large' } };
    bytes = await patiently(() => readFile(path));
  } catch {
    return { failure: { reason: 'unreadable' } };
  }
  const text = await decodeText(bytes);
  return text === null ? { failure: { reason: 'not-an-export' } } : readExport(text, onProgress);
}
