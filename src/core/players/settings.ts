export const THEMES = ['system', 'light', 'dark'] as const;

export interface Settings {
  theme: (typeof THEMES)[number];
  colourBlind: boolean;
  hardMode: boolean;
  acceptTildes: boolean;
  sound: boolean;
}

export const DEFAULT_SETTINGS: Settings = {
  theme: 'system',
  colourBlind: false,
  hardMode: false,
  acceptTildes: false,
  sound: false,
};
