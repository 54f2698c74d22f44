import { request } from '../bridge';
import type { SpeechEngine } from './engine';

async function play(wav: Uint8Array, context: AudioContext, stop: AbortSignal): Promise<void> {
  const buffer = await context.decodeAudioData(wav.slice().buffer);
  if (stop.aborted) return;
  const source = new AudioBufferSourceNode(context, { buffer });
  source.connect(context.destination);
  await new Promise((resolve) => {
    source.onended = resolve;
    stop.addEventListener('abort', resolve);
    source.start();
  });
}

/** Main records the words, and the window plays them, so they stop the moment it says so. */
export const espeakSpeech: SpeechEngine = {
  voices: () => request('speech:voices', null),

  async say(utterance, stop) {
    const wav = await request('speech:record', utterance);
    if (!wav) return false;
    const context = new AudioContext();
    try {
      await play(wav, context, stop);
      return true;
    } finally {
      void context.close();
    }
  },
};
