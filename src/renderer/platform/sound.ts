import { settings } from './settings';

/** Notes in hertz. */
const TUNES = {
  key: [660],
  scored: [440, 554],
  refused: [196, 175],
  warning: [880, 880],
  won: [523, 659, 784, 1047],
  lost: [392, 330, 262],
};
const NOTE_SECONDS = 0.09;
const VOLUME = 0.05;
const REST_AFTER_MS = 3000;

let audio: AudioContext | undefined;
let restTimer: number | undefined;

export function playSound(tune: keyof typeof TUNES): void {
  if (!settings().sound) return;
  const context = (audio ??= new AudioContext());
  void context.resume();
  TUNES[tune].forEach((frequency, index) => {
    const start = context.currentTime + index * NOTE_SECONDS;
    const end = start + NOTE_SECONDS * 1.6;
    const tone = new OscillatorNode(context, { frequency, type: 'triangle' });
    const fade = new GainNode(context);
    fade.gain.setValueAtTime(VOLUME, start).exponentialRampToValueAtTime(VOLUME / 100, end);
    tone.connect(fade).connect(context.destination);
    tone.start(start);
    tone.stop(end);
  });
  // A running context uses the processor even in silence.
  clearTimeout(restTimer);
  restTimer = window.setTimeout(() => void context.suspend(), REST_AFTER_MS);
}
