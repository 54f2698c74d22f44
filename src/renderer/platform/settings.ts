import { DEFAULT_SETTINGS, type Settings } from '../../core/players/settings';

let current = DEFAULT_SETTINGS;
const systemIsDark = matchMedia('(prefers-color-scheme: dark)');
const systemWantsContrast = matchMedia('(prefers-contrast: more)');

export const settings = (): Settings => current;

/** Fires `settings-change` on the window. */
export function applySettings(next: Settings): void {
  current = next;
  const systemTheme = systemIsDark.matches ? 'dark' : 'light';
  const root = document.documentElement;
  root.dataset.theme = next.theme === 'system' ? systemTheme : next.theme;
  root.toggleAttribute('data-colour-blind', next.colourBlind);
  root.toggleAttribute('data-high-contrast', next.highContrast || systemWantsContrast.matches);
  dispatchEvent(new Event('settings-change'));
}

for (const preference of [systemIsDark, systemWantsContrast]) {
  preference.addEventListener('change', () => applySettings(current));
}

export const prefersStillness = (): boolean =>
  matchMedia('(prefers-reduced-motion: reduce)').matches;
