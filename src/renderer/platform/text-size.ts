import { TEXT_SIZES, type Settings } from '../../core/players/settings';
import { announce } from './announce';
import { onAppEvent } from './bridge';
import { changeSettings } from './change-settings';
import { settings } from './settings';

type Step = 1 | -1 | 0;

/** By the character, so any layout serves. «+» and «-» need Shift on some, and «0» on a French one. */
const STEPS: Partial<Record<string, Step>> = { '+': 1, '=': 1, '-': -1, _: -1, '0': 0, à: 0 };

export const sizeName = (size: Settings['textSize']): string => `${size}\u00a0%`;

function resize(step: Step): void {
  const { textSize: current } = settings();
  const textSize = step === 0 ? 100 : (TEXT_SIZES[TEXT_SIZES.indexOf(current) + step] ?? current);
  changeSettings({ textSize });
  announce(`Tamaño del texto: ${sizeName(textSize)}`);
}

/** The keys and the application menu change the same setting as «Tamaño del texto». */
export function watchTextSizeKeys(): void {
  const onKey = (event: KeyboardEvent) => {
    const step = STEPS[event.key];
    // Windows reports AltGr as Ctrl and Alt.
    if (step === undefined || !(event.ctrlKey || event.metaKey) || event.altKey) return;
    event.preventDefault();
    resize(step);
  };
  addEventListener('keydown', onKey, { capture: true });
  onAppEvent((event) => {
    if (event.type === 'text-size') resize(event.step);
  });
}
