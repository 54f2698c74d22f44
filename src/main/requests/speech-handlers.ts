import type { Handlers } from '../../bridge/channels';
import { espeakVoices, record } from '../speech/espeak';

export const speechHandlers = {
  'speech:voices': espeakVoices,
  'speech:record': record,
} satisfies Partial<Handlers>;
