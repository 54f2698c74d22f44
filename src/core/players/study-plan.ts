import * as v from 'valibot';
import { IdSchema } from '../values/schema-parts';
import { GLOSSARY_TOPICS, WORD_LEVELS } from '../words/entry';

export const WORDS_A_DAY = [5, 10, 15, 20, 30] as const;

/** What «Aprender palabras nuevas» teaches. */
export const StudyPlanSchema = v.object({
  level: v.nullable(v.picklist(WORD_LEVELS)),
  /** None stands for every topic but grammar. */
  topics: v.pipe(v.array(v.picklist(GLOSSARY_TOPICS)), v.maxLength(GLOSSARY_TOPICS.length)),
  /** A list takes the place of the level and the topics. */
  list: v.nullable(IdSchema),
  perDay: v.picklist(WORDS_A_DAY),
  /** Whether to ask by the English word. It counts only while English is shown. */
  isInEnglish: v.boolean(),
});

export type StudyPlan = v.InferOutput<typeof StudyPlanSchema>;

export const DEFAULT_STUDY_PLAN: StudyPlan = {
  level: 'básico',
  topics: [],
  list: null,
  perDay: 10,
  isInEnglish: false,
};
