import * as v from 'valibot';
import { BLANK, withGaps } from '../asking/gaps';
import type { GameTypes, Timed } from '../play/record';
import type { ShownWord } from '../play/rules';
import { EditIdSchema } from '../values/edits';
import { CountSchema, IdSchema, matching } from '../values/schema-parts';
import { madeOf, SPELLED_ALPHABET } from '../words/letters';
import { entryKey } from './identity';
import { ListEntrySchema, LIST_LIMITS, ListContentSchema } from './word-list';

/** What the clue has of the word, as `formsIn` found it. */
export const FormsSchema = v.optional(v.array(v.string()));

/** One entry of a list, as a game's set-up copies it: editing the list later changes no game. */
export const ListTurnSchema = v.object({
  list: IdSchema,
  name: ListContentSchema.entries.name,
  round: IdSchema,
  /** From 1. */
  number: CountSchema,
  total: CountSchema,
  word: matching(madeOf(`${SPELLED_ALPHABET} -`, 2, LIST_LIMITS.played)),
  ...v.omit(ListEntrySchema, ['id']).entries,
  /** The entry's id, by which its result follows it when a typo is mended. */
  entry: v.optional(EditIdSchema),
  forms: FormsSchema,
  isClueShown: v.boolean(),
  isDictated: v.exactOptional(v.boolean()),
  anyLetters: v.boolean(),
});

export type ListTurn = v.InferOutput<typeof ListTurnSchema>;

/** The entries that one game plays. */
export type ListTurns = [ListTurn, ...ListTurn[]];

/** An entry with its `word`, which is as `playedForm` gives it. */
export type PlayableEntry = Pick<ListTurn, 'word' | 'written' | 'clue' | 'entry' | 'forms'>;

/** How a game plays a list. A round starts one game after another until no entry is left. */
export interface ListPlay<T extends GameTypes = GameTypes> {
  takes(entry: PlayableEntry): boolean;
  /** Of the entries left in the round, those that its next game plays: one, some or all. */
  deal(left: readonly PlayableEntry[]): PlayableEntry[];
  request(turns: ListTurns): T['request'];
  /** None for a game that is no list's. */
  turnsOf(state: T['state']): readonly ListTurn[];
  /**
   * For a game of several entries whose list was edited: the moves that give the same answers to the
   * turns `after` as `moves` gave to those `before`. The entries that both have come first, in order.
   */
  carry?(
    moves: readonly Timed<T['move']>[],
    before: readonly ListTurn[],
    after: readonly ListTurn[],
  ): Timed<T['move']>[];
}

export const oneAtATime: ListPlay['deal'] = (left) => left.slice(0, 1);

/** Each entry comes once in a round. */
export const turnSlot = (turn: ListTurn): string => `list-${turn.round}-${entryKey(turn)}`;

/** The clue as a game shows it, in plain text. */
export const turnClue = ({ word, clue, forms }: PlayableEntry): string =>
  withGaps(clue, word, forms, BLANK);

export function shownInTurn(
  { word, written, clue, name }: ListTurn,
  result: ShownWord['result'],
): ShownWord {
  return { word, result, written, list: name, ...(clue && { clue }) };
}

/** What a screen may know of a turn. */
export interface TurnView extends Pick<ListTurn, 'list' | 'name' | 'number' | 'total'> {
  /** Null until the game is over. */
  entry: Pick<ListTurn, 'written' | 'clue'> | null;
}

export function turnView(turn: ListTurn, isOver: boolean): TurnView {
  const { list, name, number, total, written, clue } = turn;
  return { list, name, number, total, entry: isOver ? { written, clue } : null };
}
