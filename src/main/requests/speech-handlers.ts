import type { Handlers } from '../../bridge/channels';

const espeak = () => import('../speech/espeak');

export const speechHandlers = {
  'speech:voices': async () => (await espeak()).espeakVoices(),
  'speech:record': async (utterance) => (await espeak()).record(utterance),
} satisfies Partial<Handlers>;
