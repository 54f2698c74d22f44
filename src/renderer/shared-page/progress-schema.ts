import * as v from 'valibot';
import { ListRoundSchema, RoundOptionsSchema, type EntryResult } from '../../core/lists/list-round';
import { ListTurnSchema } from '../../core/lists/list-turn';
import { IdSchema } from '../../core/values/schema-parts';

const ResultsSchema: v.GenericSchema<EntryResult[]> = v.array(
  v.object({
    ...v.pick(ListTurnSchema, ['word', 'written', 'clue', 'entry']).entries,
    lastOf: v.exactOptional(v.number()),
    result: v.picklist(['found', 'helped', 'missed']),
  }),
);

const ProgressSchema = v.object({
  /** The pupil's, in this browser. */
  id: v.string(),
  name: v.string(),
  colourBlind: v.boolean(),
  /** The one being played, and those before it. */
  round: ListRoundSchema,
  earlier: v.array(ListRoundSchema),
  /** By round. */
  results: v.record(v.string(), ResultsSchema),
  /** The game on screen: its turns, of which earlier pages kept only the first word, and its moves. */
  playing: v.nullable(
    v.object({
      turns: v.optional(v.array(ListTurnSchema), []),
      word: v.optional(v.string()),
      moves: v.array(v.unknown()),
    }),
  ),
  /** Counts the times that it was kept, so that a tab can tell when another has gone further. */
  saves: v.number(),
});

/** One pupil's play of the list. */
export type Progress = v.InferOutput<typeof ProgressSchema>;

/** Release 2's page kept one round for the whole browser, and the first results beside a repetition's. */
const Release2Schema = v.pipe(
  v.object({
    ...v.pick(ProgressSchema, ['name', 'colourBlind', 'playing']).entries,
    /** Its `id` is the list's. */
    round: v.object({ id: IdSchema, round: IdSchema, ...RoundOptionsSchema.entries }),
    results: ResultsSchema,
    firstResults: v.nullable(ResultsSchema),
  }),
  v.transform(
    ({ round: { id: list, round: id, ...options }, results, firstResults, ...rest }): Progress => {
      const round = { ...options, id, list, stamp: 0, only: null, replaces: {} };
      const own = { ...rest, id: 'release-2', saves: 0 };
      if (!firstResults) return { ...own, round, earlier: [], results: { [round.id]: results } };
      const first = { ...round, id: '00000000' };
      return {
        ...own,
        round: { ...round, repeats: first.id },
        earlier: [first],
        results: { [first.id]: firstResults, [round.id]: results },
      };
    },
  ),
);

export const StoredSchema = v.union([ProgressSchema, Release2Schema]);
