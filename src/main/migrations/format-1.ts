import * as v from 'valibot';
import type { PlacedRecord } from '../store/placed-record';
import { FIRST_PLAYER } from './format-2';
import type { Migration } from './migration';

const FieldsSchema = v.record(v.string(), v.unknown());
const GameSchema = v.looseObject({
  playedAt: v.number(),
  setup: v.looseObject({ game: v.string() }),
  moves: v.array(v.unknown()),
});

/** What was fixed then is part of a set-up now. */
function upgradedSetup(setup: { game: string; secret?: unknown }): object {
  if (setup.game === 'ahorcado') return { ...setup, misses: 8 };
  if (setup.game !== 'adivina') return setup;
  const { secret, ...rest } = setup;
  return { ...rest, secrets: [secret], tries: 6, alphabet: 'plain' };
}

export const placedGame = (record: unknown, kind = 'history'): PlacedRecord => ({
  player: FIRST_PLAYER,
  kind,
  record,
});

/** Format 1 kept no dates for them, so they yield to any that were chosen since. */
export const placedPreferences = (kind: 'settings' | 'place', values: unknown): PlacedRecord[] =>
  Object.entries(v.is(FieldsSchema, values) ? values : {}).map(([id, value]) => ({
    player: kind === 'settings' ? FIRST_PLAYER : null,
    kind,
    record: { id, stamp: 1, value },
  }));

/** One player, a file for each unfinished game, and games ordered by the wall clock. */
export const fromFormat1: Migration = {
  from: 1,

  upgrade(placed) {
    if (!v.is(GameSchema, placed.record)) return placed;
    const { playedAt, setup, moves, ...head } = placed.record;
    const stamp = Math.max(0, playedAt);
    return { ...placed, record: { ...head, stamp, setup: upgradedSetup(setup), moves } };
  },

  readExport: ({ settings, games }) =>
    Array.isArray(games) && v.is(FieldsSchema, settings)
      ? {
          players: { [FIRST_PLAYER]: '' },
          records: placedPreferences('settings', settings),
          recordOf: placedGame,
        }
      : null,
};
