import * as v from 'valibot';
import { textUpTo } from '../values/schema-parts';
import { PAPER_SIZES } from '../values/paper-size';
import { TOPICS, WORD_LEVELS } from '../words/entry';
import { DEFAULT_STUDY_PLAN, StudyPlanSchema } from './study-plan';

/** In percent. */
export const TEXT_SIZES = [80, 100, 125, 150, 175, 200] as const;

export const SettingsSchema = v.object({
  theme: v.picklist(['system', 'light', 'dark']),
  textSize: v.picklist(TEXT_SIZES),
  highContrast: v.boolean(),
  colourBlind: v.boolean(),
  hardMode: v.boolean(),
  acceptTildes: v.boolean(),
  sound: v.boolean(),
  /** The first win offers the sounds, and no other does. */
  soundOffered: v.boolean(),
  noGallows: v.boolean(),
  wordLevel: v.nullable(v.picklist(WORD_LEVELS)),
  wordTopic: v.nullable(v.picklist(TOPICS)),
  withClue: v.boolean(),
  /** Null for the system's first Spanish one. */
  voice: v.nullable(textUpTo(200)),
  silentDictation: v.boolean(),
  showEnglish: v.boolean(),
  studyPlan: StudyPlanSchema,
  /** Null for that of the system's region. */
  paperSize: v.nullable(v.picklist(PAPER_SIZES)),
});

export type Settings = v.InferOutput<typeof SettingsSchema>;

/** Kept with the settings, though the app sets them and no player would count them as one. */
export const OWN_FLAGS: readonly string[] = ['soundOffered'] satisfies (keyof Settings)[];

export const DEFAULT_SETTINGS: Settings = {
  theme: 'system',
  textSize: 100,
  highContrast: false,
  colourBlind: false,
  hardMode: false,
  acceptTildes: false,
  sound: false,
  soundOffered: false,
  noGallows: false,
  wordLevel: null,
  wordTopic: null,
  withClue: false,
  voice: null,
  silentDictation: false,
  showEnglish: false,
  studyPlan: DEFAULT_STUDY_PLAN,
  paperSize: null,
};
