import * as v from 'valibot';
import { TimeLimitSchema } from '../core/games/adivina/schema';
import type { Day } from '../core/values/calendar';
import type { Lookup, Spelling } from '../core/words/definition';
import {
  ActionSchema,
  ChosenSettingsSchema,
  GameIdSchema,
  RequestSchema,
} from '../core/play/game-schemas';
import type { Notice } from '../core/storage/notice';
import type { Decision } from '../core/play/rules';
import { integerIn, matching, textUpTo, WordLengthSchema } from '../core/values/schema-parts';
import type { MoveResult, SavedSummary, Session, StartResult } from '../core/play/session';
import type { Settings } from '../core/players/settings';
import type { Analysis } from '../core/solver/report';
import { CATEGORIES, type AdivinaStats } from '../core/games/adivina/stats';
import type { DailyStats } from '../core/games/adivina/daily-stats';
import type { AhorcadoStats, CazaletrasStats } from '../core/games/ahorcado/stats';
import type { MetWord, PastGame } from '../core/learning/words-met';
import type { ExportResult, ImportResult } from '../core/storage/transfer';

/** Pairs the schema of a channel's payload with the type of its reply. */
// eslint-disable-next-line @typescript-eslint/no-unnecessary-type-parameters -- it only carries a type
const replies = <Reply>() => ({
  to: <Schema extends v.GenericSchema>(payload: Schema) =>
    ({ payload }) as { payload: Schema; reply: Reply },
});

/** For requests whose reply says only that they are done. */
const acknowledges = replies<unknown>();

const Nothing = v.null();
const Word = matching(/^[a-zñáéíóúü]{1,49}$/);
const Filter = v.object({
  length: v.nullable(WordLengthSchema),
  category: v.nullable(v.picklist(CATEGORIES)),
});

export interface Boot {
  version: string;
  isTestBuild: boolean;
  settings: Settings;
  /** The latest first. */
  unfinished: SavedSummary[];
  /** The game that was on screen, when the window is coming back from a crash. */
  interrupted: Session | null;
}

export interface DailyOverview extends DailyStats {
  today: Day;
  unfinished: Record<Day, string>;
}

/** Every request that the renderer can make. Both ends take their types from here. */
export const CHANNELS = {
  'app:boot': replies<Boot>().to(Nothing),
  'app:warm-up': acknowledges.to(Nothing),
  'app:notices': replies<Notice[]>().to(Nothing),
  'app:licences': replies<string>().to(Nothing),
  'app:copy': acknowledges.to(textUpTo(2000)),
  'app:open-link': replies<boolean>().to(textUpTo(500)),
  'app:quit': acknowledges.to(Nothing),
  'settings:change': replies<Settings>().to(ChosenSettingsSchema),
  'data:export': replies<ExportResult | null>().to(Nothing),
  'data:import': replies<{ result: ImportResult; settings: Settings } | null>().to(Nothing),
  'play:start': replies<StartResult>().to(
    v.object({ request: RequestSchema, replace: v.boolean() }),
  ),
  'play:open': replies<Session | null>().to(GameIdSchema),
  'play:act': replies<MoveResult>().to(v.object({ id: GameIdSchema, action: ActionSchema })),
  'play:pause': replies<Session | null>().to(Nothing),
  'play:leave': replies<SavedSummary[]>().to(Nothing),
  'challenge:create': replies<Decision<{ code: string; length: number }>>().to(
    v.object({ word: textUpTo(40), limit: TimeLimitSchema }),
  ),
  'word:spellings': replies<Spelling[]>().to(Word),
  'word:look-up': replies<Lookup>().to(Word),
  'stats:adivina': replies<AdivinaStats>().to(Filter),
  'stats:daily': replies<DailyOverview>().to(WordLengthSchema),
  'stats:ahorcado': replies<AhorcadoStats>().to(Nothing),
  'stats:cazaletras': replies<CazaletrasStats>().to(Nothing),
  'stats:words': replies<MetWord[]>().to(Nothing),
  'stats:history': replies<{ total: number; games: PastGame[] }>().to(
    integerIn({ min: 1, max: 1_000_000 }),
  ),
  'coach:analyse': replies<Analysis | null>().to(GameIdSchema),
  'coach:trend': replies<{ day: Day; skill: number }[]>().to(Filter),
};

export type Channel = keyof typeof CHANNELS;
export type Payload<C extends Channel> = v.InferOutput<(typeof CHANNELS)[C]['payload']>;
export type Reply<C extends Channel> = (typeof CHANNELS)[C]['reply'];

export type Envelope<Value> = { value: Value } | { notice: Notice } | { rejected: true };

/** What main tells the renderer unasked. */
export type AppEvent =
  | { type: 'session'; session: Session }
  | { type: 'notices' }
  | { type: 'show'; screen: 'menu' | 'help' | 'settings' | 'about' | 'goodbye' };

export interface Bridge {
  request<C extends Channel>(channel: C, payload: Payload<C>): Promise<Envelope<Reply<C>>>;
  listen(listener: (event: AppEvent) => void): void;
}
