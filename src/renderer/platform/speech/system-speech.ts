import type { SpeechEngine } from './engine';

const RATES = { normal: 0.95, slow: 0.6 };
/** The list of voices arrives late, and where there are none it never does. */
const WAIT_FOR_VOICES_MS = 1000;

/** Any other voice would send the text to its maker's servers. */
const localVoices = () =>
  speechSynthesis
    .getVoices()
    .filter(({ lang, localService }) => localService && /^es([-_]|$)/i.test(lang));

/** The voices of Windows and macOS, and a browser's on a shared page. */
export const systemSpeech: SpeechEngine = {
  async voices() {
    if (!('speechSynthesis' in globalThis)) return [];
    if (speechSynthesis.getVoices().length === 0) {
      await new Promise((resolve) => {
        speechSynthesis.addEventListener('voiceschanged', resolve, { once: true });
        setTimeout(resolve, WAIT_FOR_VOICES_MS);
      });
    }
    return localVoices().map(({ voiceURI, name }) => ({ id: voiceURI, name }));
  },

  say({ text, voice: id, isSlow }, stop) {
    const voice = localVoices().find(({ voiceURI }) => voiceURI === id);
    if (!voice) return Promise.resolve(false);
    const utterance = new SpeechSynthesisUtterance(text);
    Object.assign(utterance, { voice, lang: voice.lang, rate: RATES[isSlow ? 'slow' : 'normal'] });
    return new Promise((resolve) => {
      utterance.onend = () => resolve(true);
      utterance.onerror = () => resolve(stop.aborted);
      stop.addEventListener('abort', () => speechSynthesis.cancel());
      speechSynthesis.speak(utterance);
    });
  },
};
