import { afterEach, expect, test, vi } from 'vitest';
import { systemSpeech } from '../../src/renderer/platform/speech/system-speech';

const voice = (name, lang, localService) => ({ name, voiceURI: name, lang, localService });
const VOICES = [
  voice('nube', 'es-ES', false),
  voice('inglés', 'en-GB', true),
  voice('local', 'es-MX', true),
  voice('estonio', 'est', true),
];

/** Its voices arrive late, as the real ones do. */
function standIn() {
  const [spoken, voices] = [[], []];
  const synthesis = Object.assign(new EventTarget(), {
    getVoices: () => voices,
    speak(utterance) {
      spoken.push(utterance);
      utterance.onend();
    },
  });
  vi.stubGlobal('speechSynthesis', synthesis);
  vi.stubGlobal('SpeechSynthesisUtterance', function (text) {
    this.text = text;
  });
  setTimeout(() => {
    voices.push(...VOICES);
    synthesis.dispatchEvent(new Event('voiceschanged'));
  });
  return spoken;
}

afterEach(() => void vi.unstubAllGlobals());

test('only Spanish voices that work on the computer are offered, or ever spoken with', async () => {
  const spoken = standIn();
  expect(await systemSpeech.voices()).toEqual([{ id: 'local', name: 'local' }]);
  const say = (voice, isSlow) =>
    systemSpeech.say({ text: 'hola', voice, isSlow }, new AbortController().signal);
  expect([await say('nube', false), await say('local', false), await say('local', true)]).toEqual([
    false,
    true,
    true,
  ]);
  expect(spoken.map(({ text, voice }) => `${voice.name}: ${text}`)).toEqual([
    'local: hola',
    'local: hola',
  ]);
  expect(spoken[1].rate).toBeLessThan(spoken[0].rate);
});
