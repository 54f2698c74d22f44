import type { TemplateResult } from 'lit';
import { TOPICS, WORD_LEVELS, type WordLevel } from '../../../core/words/entry';
import { capitalized } from '../../text/format';
import { topicName } from '../../text/topics';
import { dropdown, segmented } from './fields';

/** The general topic is what is left over, with too few words to play. */
export const PLAYABLE_TOPICS = TOPICS.filter((topic) => topic !== 'general');

export const levelField = (
  value: WordLevel | null,
  onChange: (level: WordLevel | null) => void,
): TemplateResult =>
  segmented({
    label: 'Nivel de las palabras',
    options: [[null, 'Todos'], ...WORD_LEVELS.map((level) => [level, capitalized(level)] as const)],
    value,
    onChange,
  });

export const byTopicName = <Topic extends string>(topics: readonly Topic[]): Topic[] =>
  [...topics].sort((a, b) => topicName(a).localeCompare(topicName(b), 'es'));

export const topicField = <Topic extends string>(
  topics: readonly Topic[],
  value: Topic | null,
  onChange: (topic: Topic | null) => void,
): TemplateResult =>
  dropdown({
    label: 'Tema',
    options: [
      [null, 'Todos los temas'],
      ...byTopicName(topics).map((topic) => [topic, topicName(topic)] as const),
    ],
    value,
    onChange,
  });
