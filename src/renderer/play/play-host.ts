import type { ReactiveControllerHost, TemplateResult } from 'lit';
import type { GameTypes } from '../../core/play/record';
import type { MoveResult, Session } from '../../core/play/session';
import type { Refusal } from '../../core/values/decision';
import type { Ending } from './ending';

/** What a play screen needs from the place where it is shown: the app, or a list's shared page. */
export interface PlayHost {
  act(id: string, action: GameTypes['action']): Promise<MoveResult>;
  refusalText(view: GameTypes['view'], refusal: Refusal): string;
  topBar(title: unknown, tools: unknown): TemplateResult;
  endingDialog(ending: Ending): TemplateResult;
  /** Called once by a screen. It returns what adds the player's own news, such as the streak. */
  personalEnding?(
    screen: ReactiveControllerHost & { session: Session },
  ): (ending: Ending) => Ending;
  /** Goes on to the next game of a list's round, or to its summary. */
  playOn(list: string): unknown;
  /** Null on a shared page, which has no dictionary. */
  lookUp: ((word: string) => void) | null;
  /** Null on a shared page, where no time runs. */
  clock: {
    pause(): Promise<Session | null>;
    resume(id: string): Promise<Session | null>;
    /** Tells of the changes that the player did not ask for. */
    watch(listener: (session: Session) => void, signal: AbortSignal): void;
  } | null;
}

let current: PlayHost;

export const playHost = (): PlayHost => current;

export function setPlayHost(host: PlayHost): void {
  current = host;
}
