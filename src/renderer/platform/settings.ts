import { DEFAULT_SETTINGS, type Settings } from '../../core/players/settings';

let current = DEFAULT_SETTINGS;
const systemIsDark = matchMedia('(prefers-color-scheme: dark)');
const systemWantsContrast = matchMedia('(prefers-contrast: more)');
const systemForcesColours = matchMedia('(forced-colors: active)');

export const settings = (): Settings => current;

/** Fires `settings-change` on the window. */
export function applySettings(next: Settings): void {
  current = next;
  const systemTheme = systemIsDark.matches ? 'dark' : 'light';
  const root = document.documentElement;
  root.dataset.theme = next.theme === 'system' ? systemTheme : next.theme;
  root.toggleAttribute('data-colour-blind', next.colourBlind);
  const hasHighContrast = next.highContrast || systemWantsContrast.matches;
  root.toggleAttribute('data-high-contrast', hasHighContrast);
  // Marks are then told apart by a shape as well.
  const hasShapes = next.colourBlind || hasHighContrast || systemForcesColours.matches;
  root.toggleAttribute('data-shapes', hasShapes);
  dispatchEvent(new Event('settings-change'));
}

for (const preference of [systemIsDark, systemWantsContrast, systemForcesColours]) {
  preference.addEventListener('change', () => applySettings(current));
}

export const prefersStillness = (): boolean =>
  matchMedia('(prefers-reduced-motion: reduce)').matches;
