import * as v from 'valibot';
import type { Decision } from '../core/values/decision';
import { NameSchema, type PlayerRefusal, type PlayerSummary } from '../core/players/names';
import { SettingsSchema, type Settings } from '../core/players/settings';
import {
  ImportChoicesSchema,
  type ExportResult,
  type Failed,
  type ImportPreview,
  type ImportSummary,
  type UndoResult,
} from '../core/storage/transfer';
import { textUpTo } from '../core/values/schema-parts';
import { acknowledges, Nothing, replies } from './replies';

const PlayerId = textUpTo(40);

export const PLAYER_CHANNELS = {
  'players:list': replies<PlayerSummary[]>().to(Nothing),
  'players:choose': acknowledges.to(PlayerId),
  /** Accepted with the new player's id. */
  'players:add': replies<Decision<string, PlayerRefusal>>().to(NameSchema),
  'players:rename': replies<Decision<string, PlayerRefusal>>().to(
    v.object({ id: PlayerId, name: NameSchema }),
  ),
  'players:remove': acknowledges.to(PlayerId),
  'settings:change': replies<Settings>().to(v.partial(SettingsSchema)),
  /** A null payload exports every player. A null reply, here and below, is a cancelled dialog. */
  'data:export': replies<ExportResult | null>().to(v.nullable(PlayerId)),
  'import:open': replies<ImportPreview | Failed | null>().to(Nothing),
  'import:confirm': replies<ImportSummary | Failed>().to(ImportChoicesSchema),
  'import:close': acknowledges.to(Nothing),
  /** The import that can still be undone. */
  'import:last': replies<ImportSummary | null>().to(Nothing),
  'import:undo': replies<UndoResult>().to(Nothing),
};
