import * as v from 'valibot';
import type { OpenSitting } from '../core/learning/views';
import type { GameSummary, Session } from '../core/play/session';
import type { PlayerSummary } from '../core/players/names';
import type { Settings } from '../core/players/settings';
import type { Notice } from '../core/storage/notice';
import { TRACE } from '../core/storage/trace';
import { matching, textUpTo } from '../core/values/schema-parts';
import { LEARNING_CHANNELS } from './learning-channels';
import { LIST_CHANNELS } from './list-channels';
import { PAPER_CHANNELS } from './paper-channels';
import { PLAY_CHANNELS } from './play-channels';
import { PLAYER_CHANNELS } from './player-channels';
import { acknowledges, Nothing, replies } from './replies';
import { SPEECH_CHANNELS } from './speech-channels';
import { WORD_CHANNELS } from './word-channels';

export interface Boot {
  version: string;
  isTestBuild: boolean;
  players: PlayerSummary[];
  /** The id of whoever is playing; null until one of several is chosen. */
  player: string | null;
  settings: Settings;
  /** The latest first. */
  unfinished: GameSummary[];
  sittings: OpenSitting[];
  /** The game that was on screen, when the window is coming back from a crash. */
  interrupted: Session | null;
}

/** Every request that the renderer can make. Both ends take their types from here. */
export const CHANNELS = {
  'app:boot': replies<Boot>().to(Nothing),
  'app:warm-up': acknowledges.to(Nothing),
  'app:notices': replies<Notice[]>().to(Nothing),
  /** An error of the page's own, for the log. */
  'app:log': acknowledges.to(v.object({ trace: matching(TRACE) })),
  'app:diagnosis': replies<string>().to(Nothing),
  'app:licences': replies<string>().to(Nothing),
  'app:copy': acknowledges.to(textUpTo(2000)),
  'app:open-link': replies<boolean>().to(textUpTo(500)),
  /** True when nothing is left unsaved. */
  'app:save': replies<boolean>().to(Nothing),
  'app:quit': acknowledges.to(Nothing),
  ...PLAYER_CHANNELS,
  ...PLAY_CHANNELS,
  ...WORD_CHANNELS,
  ...SPEECH_CHANNELS,
  ...LEARNING_CHANNELS,
  ...LIST_CHANNELS,
  ...PAPER_CHANNELS,
};

export type Channel = keyof typeof CHANNELS;
export type Payload<C extends Channel> = v.InferOutput<(typeof CHANNELS)[C]['payload']>;
export type Reply<C extends Channel> = (typeof CHANNELS)[C]['reply'];

export type Envelope<Value> = { value: Value } | { notice: Notice } | { rejected: true };

/** What main tells the renderer unasked. */
export type AppEvent =
  | { type: 'session'; session: Session }
  | { type: 'notices' }
  /** The day has changed, and with it what a screen may be showing. */
  | { type: 'refresh' }
  /** Someone has tried to start the app again. */
  | { type: 'wanted' }
  | { type: 'progress'; percent: number }
  /** Larger, smaller, or back to normal. */
  | { type: 'text-size'; step: 1 | -1 | 0 }
  | { type: 'show'; screen: 'menu' | 'help' | 'settings' | 'about' | 'goodbye' };

export interface Bridge {
  request<C extends Channel>(channel: C, payload: Payload<C>): Promise<Envelope<Reply<C>>>;
  listen(listener: (event: AppEvent) => void): void;
}

/** What main does on each channel. */
export type Handlers = {
  [C in Channel]: (payload: Payload<C>) => Reply<C> | Promise<Reply<C>>;
};
