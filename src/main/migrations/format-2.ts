import * as v from 'valibot';
import { seatFor } from '../../core/players/seats';
import { idFrom } from '../store/ids';
import type { Migration, UpgradeContext } from './migration';

/** The id that every computer gave its first player. */
export const FIRST_PLAYER = 'first';

type Upgrade = (record: unknown, context: UpgradeContext) => unknown;

const ChallengeSchema = v.looseObject({
  id: v.string(),
  setup: v.looseObject({
    game: v.literal('adivina'),
    mode: v.literal('challenge'),
    secrets: v.array(v.string()),
    limit: v.nullable(v.number()),
  }),
});

const SeatSchema = v.looseObject({ name: v.string() });
const DuoSchema = v.looseObject({
  setup: v.looseObject({ game: v.literal('ahorcado'), setter: SeatSchema, guesser: SeatSchema }),
});

const MarkSchema = v.looseObject({
  id: v.pipe(v.string(), v.includes(':')),
  stamp: v.number(),
  type: v.string(),
});

const RoundSchema = v.looseObject({ id: v.string(), round: v.string() });

const ListSchema = v.looseObject({
  id: v.string(),
  stamp: v.number(),
  entries: v.optional(v.array(v.looseObject({ written: v.string(), clue: v.string() }))),
});

const game: Upgrade = (record, context) => {
  if (v.is(ChallengeSchema, record)) {
    // Format 1 let a code be played again and counted every time. Its games lack `once`.
    const { once, ...setup } = record.setup;
    const occasion = once ? `${setup.secrets[0]}-${setup.limit ?? 'free'}` : record.id;
    return { ...record, setup: { occasion, ...setup } };
  }
  if (!v.is(DuoSchema, record)) return record;
  // A seat was whoever had its name.
  const seated = (seat: { name: string }) => ({
    ...seatFor(seat.name, context.players()),
    ...seat,
  });
  const { setter, guesser } = record.setup;
  return {
    ...record,
    setup: { ...record.setup, setter: seated(setter), guesser: seated(guesser) },
  };
};

/** Ids come from the content, so that what two computers both held is still the same on both. */
const UPGRADES: Partial<Record<string, Upgrade>> = {
  history: game,
  unfinished: game,

  /** A word had one mark of each type, named after both. */
  marks(record) {
    if (!v.is(MarkSchema, record)) return record;
    const id = idFrom(record.id, record.stamp, record.text);
    return { ...record, id, ...(record.type === 'note' && { replaces: [] }) };
  },

  /** A list had one round, under the list's id. */
  listrounds(record) {
    if (!v.is(RoundSchema, record)) return record;
    const { id, round, ...rest } = record;
    return { ...rest, id: round, list: id, replaces: {} };
  },

  lists(record) {
    if (!v.is(ListSchema, record) || 'saves' in record) return record;
    const { id, stamp, entries } = record;
    const saves = [idFrom(id, stamp)];
    if (!entries) return { ...record, saves };
    return {
      ...record,
      saves,
      edits: { name: [], anyLetters: [] },
      removed: [],
      entries: entries.map((entry) => ({ id: idFrom(id, entry.written, entry.clue), ...entry })),
    };
  },
};

/** Players and entries with no ids of their own, and records that the later one wrote over. */
export const fromFormat2: Migration = {
  from: 2,
  upgrade: ({ player, kind, record }, context) => ({
    player: player === FIRST_PLAYER ? context.firstPlayer() : player,
    kind,
    record: (Object.hasOwn(UPGRADES, kind) && UPGRADES[kind]?.(record, context)) || record,
  }),
};

/**
 * Of the lines of a format 2 file that share an id, only the latest stood, so the others must not
 * come back as a log. Games merge as they always have, and a line that is no record stays, as damage.
 */
export function standingLines(kind: string, lines: readonly unknown[]): readonly unknown[] {
  if (!['marks', 'lists', 'listrounds'].includes(kind)) return lines;
  const latest = new Map<unknown, unknown>();
  for (const [index, line] of lines.entries()) {
    const id = v.is(ListSchema, line) ? line.id : index;
    const held = latest.get(id) as { stamp: number } | undefined;
    if (!held || held.stamp <= (line as { stamp: number }).stamp) latest.set(id, line);
  }
  return [...latest.values()];
}
