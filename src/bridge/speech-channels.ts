import * as v from 'valibot';
import { textUpTo } from '../core/values/schema-parts';
import { Nothing, replies } from './replies';

export interface Voice {
  id: string;
  name: string;
}

const UtteranceSchema = v.object({
  text: textUpTo(500),
  voice: textUpTo(200),
  isSlow: v.boolean(),
});

export type Utterance = v.InferOutput<typeof UtteranceSchema>;

/** For Linux, where the window has no voices of its own. */
export const SPEECH_CHANNELS = {
  'speech:voices': replies<Voice[]>().to(Nothing),
  /** A WAV file. Null when the voice is gone, or fails. */
  'speech:record': replies<Uint8Array | null>().to(UtteranceSchema),
};
