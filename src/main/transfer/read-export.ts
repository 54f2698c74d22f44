import * as v from 'valibot';
import type { TransferFailure } from '../../core/storage/transfer';
import { matching } from '../../core/values/schema-parts';
import { NameSchema } from '../../core/players/names';
import { parseJson } from '../files/json';
import { inSlices } from '../files/slices';
import { MIGRATIONS, upgradeRecord } from '../migrations/list';
import { FIRST_PLAYER, PLAYER_ID } from '../players/player';
import { PlacedRecordSchema, type CheckedRecord, type PlacedRecord } from '../store/placed-record';
import { HISTORY, SETTINGS, UNFINISHED } from '../store/kinds';
import { FORMAT_VERSION } from '../store/record-file';
import { splitExport } from './split-export';

export const EXPORT_FORMAT = 'adivina-la-palabra/export';

const EnvelopeSchema = v.looseObject({ format: v.literal(EXPORT_FORMAT), version: v.number() });

const OutlineSchema = v.object({
  /** One player's records go to whoever imports them; everyone's go to their namesakes. */
  scope: v.picklist(['player', 'all']),
  /** Names by id. */
  players: v.record(matching(PLAYER_ID), NameSchema),
  records: v.array(v.unknown()),
});

export type Outline = v.InferOutput<typeof OutlineSchema>;

export interface Copy extends Omit<Outline, 'records'> {
  entries: CheckedRecord[];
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

function layoutOf(outline: unknown) {
  if (!v.is(EnvelopeSchema, outline)) return null;
  const { version } = outline;
  if (version > FORMAT_VERSION) throw new Refused({ reason: 'newer' });
  const older = MIGRATIONS.find(({ from }) => from === version)?.readExport(outline);
  if (older)
    return { version, scope: 'player' as const, players: { [FIRST_PLAYER]: '' }, ...older };
  if (version !== FORMAT_VERSION || !v.is(OutlineSchema, outline)) return null;
  const entryOf = (item: unknown) => (v.is(PlacedRecordSchema, item) ? item : null);
  return { version, scope: outline.scope, players: outline.players, entries: [], entryOf };
}

function damage(entry: PlacedRecord | null, number: number): TransferFailure {
  if (entry?.kind === SETTINGS.name) return { reason: 'damaged-settings' };
  const isGame = entry?.kind === HISTORY.name || entry?.kind === UNFINISHED.name;
  return { reason: isGame ? 'damaged-game' : 'damaged-record', number };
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

  const { version, scope, players } = layout;
  const entries: CheckedRecord[] = [];
  const take = (entry: PlacedRecord | null, index: number) => {
    const isOwned = entry && (entry.player === null || Object.hasOwn(players, entry.player));
    const checked = isOwned ? upgradeRecord(entry, version) : null;
    if (!checked) throw new Refused(damage(entry, index + 1));
    if (!checked.kind.isLocal) entries.push(checked);
  };
  layout.entries.forEach(take);
  await inSlices(items, (item, index) => {
    take(layout.entryOf(parse(item)), index);
    onProgress(index / items.length);
  });
  return { scope, players, entries };
}

/** All or nothing: one bad record refuses the file. */
export async function readExport(
  text: string,
  onProgress: (share: number) => void = () => undefined,
): Promise<Copy | { failure: TransferFailure }> {
  if (text.trim() === '') return { failure: { reason: 'empty' } };
  if (!text.includes(EXPORT_FORMAT)) return { failure: { reason: 'not-an-export' } };
  try {
    return await read(text, onProgress);
  } catch (error) {
    if (error instanceof Refused) return { failure: error.failure };
    throw error;
  }
}
