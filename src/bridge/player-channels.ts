import * as v from 'valibot';
import type { Decision } from '../core/values/decision';
import { NameSchema, type PlayerRefusal, type PlayerSummary } from '../core/players/names';
import { SettingsSchema, type Settings } from '../core/players/settings';
import type { ExportResult, ImportResult } from '../core/storage/transfer';
import { textUpTo } from '../core/values/schema-parts';
import { acknowledges, Nothing, replies } from './replies';

const PlayerId = textUpTo(40);

export interface Imported {
  result: ImportResult;
  settings: Settings;
  players: PlayerSummary[];
}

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
  'data:import': replies<Imported | null>().to(Nothing),
};
