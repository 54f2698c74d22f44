import * as v from 'valibot';

export const SettingsSchema = v.object({
  theme: v.picklist(['system', 'light', 'dark']),
  colourBlind: v.boolean(),
  hardMode: v.boolean(),
  acceptTildes: v.boolean(),
  sound: v.boolean(),
});

export type Settings = v.InferOutput<typeof SettingsSchema>;

export const DEFAULT_SETTINGS: Settings = {
  theme: 'system',
  colourBlind: false,
  hardMode: false,
  acceptTildes: false,
  sound: false,
};
