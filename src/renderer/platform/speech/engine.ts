import type { Utterance, Voice } from '../../../bridge/speech-channels';

/** A source of Spanish voices that work with no connection. */
export interface SpeechEngine {
  voices(): Promise<Voice[]>;
  /** Resolves when it falls silent: with false if it could not speak. */
  say(utterance: Utterance, stop: AbortSignal): Promise<boolean>;
}
