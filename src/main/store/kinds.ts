import * as v from 'valibot';
import { AnswerSchema, MarkSchema } from '../../core/learning/answers-and-marks';
import { SittingSchema } from '../../core/learning/sitting';
import { latestList } from '../../core/lists/merge';
import { ListRoundSchema } from '../../core/lists/list-round';
import { StoredListSchema, type StoredList } from '../../core/lists/word-list';
import { mergeGames } from '../../core/any-game/merge';
import { readGame } from '../../core/any-game/read-game';
import type { Game } from '../../core/play/record';
import { SettingsSchema } from '../../core/players/settings';
import { NameSchema } from '../../core/players/names';
import { matching } from '../../core/values/schema-parts';
import { WindowPlaceSchema } from '../shell/window-place';
import { PLAYER_ID } from './ids';
import { preferenceKind } from './preferences';
import { BAD_BYTE } from './record-file';
import { plainKind, type RecordKind } from './record-kind';

const gameKind = (name: string): RecordKind<Game> => ({
  name,
  read: readGame,
  recordOf: ({ record }) => record,
  merge: mergeGames,
});

export const HISTORY = gameKind('history');

export const UNFINISHED: RecordKind<Game> = {
  ...gameKind('unfinished'),
  // The moves come last, so a cut line still holds the game up to its last whole move.
  salvage: (line) => `${/^.*?"moves":\[(?:,?\{[^{}]*\})*/.exec(line)?.[0] ?? ''}]}`,
};

export const SETTINGS = preferenceKind('settings', SettingsSchema);

const ProfileSchema = v.object({
  name: NameSchema,
  aliases: v.array(matching(PLAYER_ID)),
  /** The ids of other people whose records an import has given to this player. */
  tookIn: v.array(matching(PLAYER_ID)),
});
export type Profile = v.InferOutput<typeof ProfileSchema>;
export const PROFILE = preferenceKind('profile', ProfileSchema);

export const COMPUTER = {
  ...preferenceKind(
    'computer',
    v.object({ id: matching(PLAYER_ID), lastPlayer: matching(PLAYER_ID) }),
  ),
  isLocal: true,
};

export const WINDOW_PLACE = { ...preferenceKind('place', WindowPlaceSchema), isLocal: true };

export const ANSWERS = plainKind('answers', AnswerSchema);
export const MARKS = plainKind('marks', MarkSchema);
export const SITTINGS = { ...plainKind('sittings', SittingSchema), isLocal: true };

const LIST_ENTRY = /\{"id":"[^"]*","written":(?:"(?:[^"\\]|\\.)*"|[^"{}]|\{[^{}]*\})*\},?/g;

export const LISTS: RecordKind<StoredList> = {
  ...plainKind('lists', StoredListSchema),
  merge: latestList,
  // A bad byte costs the entry that it is in, and not the whole list.
  salvage: (line) =>
    line
      .replace(LIST_ENTRY, (entry) => (entry.includes(BAD_BYTE) ? '' : entry))
      .replace(/,\]\}$/, ']}'),
};
export const LIST_ROUNDS = plainKind('listrounds', ListRoundSchema);

/** What each player's folder holds. A kind listed here is saved, merged, exported and imported. */
export const PLAYER_KINDS: readonly RecordKind[] = [
  PROFILE,
  SETTINGS,
  HISTORY,
  UNFINISHED,
  ANSWERS,
  MARKS,
  SITTINGS,
  LIST_ROUNDS,
];

/** What all the players share. */
export const APP_KINDS: readonly RecordKind[] = [WINDOW_PLACE, COMPUTER, LISTS];
