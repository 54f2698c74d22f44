import type { Voice } from '../../../bridge/speech-channels';
import { settings } from '../settings';
import type { SpeechEngine } from './engine';
import { systemSpeech } from './system-speech';

const PAUSE_MS = 500;

let loadEngine = (): Promise<SpeechEngine> => Promise.resolve(systemSpeech);
let asked: Promise<Voice[]> | undefined;
let known: Voice[] | null = null;
let speaking = new AbortController();

/** The app on Linux has an engine of its own, which a shared page cannot import. */
export function useSpeechEngine(load: typeof loadEngine): void {
  loadEngine = load;
}

/** Asks the system anew, and fires `voices-change` on the window. */
export function findVoices(): Promise<Voice[]> {
  asked = loadEngine()
    .then((engine) => engine.voices())
    .then((found) => {
      known = found;
      dispatchEvent(new Event('voices-change'));
      return found;
    });
  return asked;
}

/** Null until the system has answered, which the first call sets off. */
export function voices(): Voice[] | null {
  if (!asked) void findVoices();
  return known;
}

/** The one chosen in «Ajustes» may belong to another computer. */
export const currentVoice = (): Voice | undefined =>
  voices()?.find(({ id }) => id === settings().voice) ?? voices()?.[0];

export function hush(): void {
  speaking.abort();
}

/** Says each text in turn, in place of whatever was being said. False if the voice failed. */
export async function say(texts: readonly string[], { isSlow = false } = {}): Promise<boolean> {
  hush();
  const { signal } = (speaking = new AbortController());
  const [engine, voice] = [await loadEngine(), currentVoice()];
  if (!voice) return false;
  for (const [index, text] of texts.entries()) {
    if (index > 0) await new Promise((resolve) => setTimeout(resolve, PAUSE_MS));
    if (signal.aborted) break;
    if (!(await engine.say({ text, voice: voice.id, isSlow }, signal))) return false;
  }
  return true;
}
