import * as v from 'valibot';
import { AnswerSchema, MarkSchema } from '../../core/learning/answers-and-marks';
import { ListRoundSchema } from '../../core/lists/list-round';
import { StoredListSchema } from '../../core/lists/word-list';
import { furtherOf } from '../../core/any-game/merge';
import { readGame } from '../../core/any-game/read-game';
import type { Game } from '../../core/play/record';
import { SettingsSchema } from '../../core/players/settings';
import { NameSchema } from '../../core/players/names';
import { WindowPlaceSchema } from '../shell/window-place';
import { preferenceKind } from './preferences';
import { plainKind, type RecordKind } from './record-kind';

const gameKind = (name: string): RecordKind<Game> => ({
  name,
  read: readGame,
  recordOf: ({ record }) => record,
  merge: furtherOf,
});

export const HISTORY = gameKind('history');

export const UNFINISHED: RecordKind<Game> = {
  ...gameKind('unfinished'),
  // The moves come last, so a cut line still holds the game up to its last whole move.
  salvage: (line) => `${/^.*?"moves":\[(?:,?\{[^{}]*\})*/.exec(line)?.[0] ?? ''}]}`,
};

export const SETTINGS = preferenceKind('settings', SettingsSchema);

/** Local, because an export names its players apart, and importing one renames nobody. */
export const PROFILE = {
  ...preferenceKind('profile', v.object({ name: NameSchema })),
  isLocal: true,
};

export const WINDOW_PLACE = { ...preferenceKind('place', WindowPlaceSchema), isLocal: true };

export const ANSWERS = plainKind('answers', AnswerSchema);
export const MARKS = plainKind('marks', MarkSchema);

export const LISTS = plainKind('lists', StoredListSchema);
export const LIST_ROUNDS = plainKind('listrounds', ListRoundSchema);

/** What each player's folder holds. A kind listed here is saved, merged, exported and imported. */
export const PLAYER_KINDS: readonly RecordKind[] = [
  PROFILE,
  SETTINGS,
  HISTORY,
  UNFINISHED,
  ANSWERS,
  MARKS,
  LIST_ROUNDS,
];

/** What all the players share. */
export const APP_KINDS: readonly RecordKind[] = [WINDOW_PLACE, LISTS];
