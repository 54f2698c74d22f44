import { html, nothing } from 'lit';
import { live } from 'lit/directives/live.js';
import type { ListCard } from '../../../core/lists/overview';
import { WORDS_A_DAY, type StudyPlan } from '../../../core/players/study-plan';
import { GLOSSARY_TOPICS } from '../../../core/words/entry';
import { dropdown, segmented } from '../../components/forms/fields';
import { byTopicName, levelField } from '../../components/forms/word-choice';
import { settings } from '../../platform/settings';
import { topicName } from '../../text/topics';

type Change = (changes: Partial<StudyPlan>) => void;

const PROMPTS = [
  [false, 'La definición'],
  [true, 'La palabra en inglés'],
] as const;

const chip = (name: string, isChosen: boolean, onChange: () => void) =>
  html`<label>
    <input type="checkbox" .checked=${live(isChosen)} @change=${onChange} />
    <span>${name}</span>
  </label>`;

function topicChips({ topics }: StudyPlan, change: Change) {
  const toggle = (topic: StudyPlan['topics'][number]) => {
    const others = topics.filter((each) => each !== topic);
    change({ topics: others.length < topics.length ? others : [...topics, topic] });
  };
  return html`<fieldset class="field">
    <legend>Temas</legend>
    <div class="topic-chips">
      ${chip('Todos los temas', topics.length === 0, () => change({ topics: [] }))}
      ${byTopicName(GLOSSARY_TOPICS).map((topic) => chip(topicName(topic), topics.includes(topic), () => toggle(topic)))}
    </div>
  </fieldset>`;
}

export function planFields(plan: StudyPlan, lists: readonly ListCard[], change: Change) {
  const source = dropdown<string | null>({
    label: 'Palabras de',
    options: [
      [null, 'El diccionario'],
      ...lists.map(({ id, name }) => [id, `La lista «${name}»`] as const),
    ],
    value: plan.list,
    onChange: (list) => change({ list }),
  });
  const prompts = segmented<boolean>({
    label: 'Preguntar con, también en el repaso',
    options: PROMPTS,
    value: plan.isInEnglish,
    onChange: (isInEnglish) => change({ isInEnglish }),
  });
  return html`${lists.length > 0 ? source : nothing}
  ${segmented({
    label: 'Palabras al día',
    options: WORDS_A_DAY.map((count) => [count, String(count)] as const),
    value: plan.perDay,
    onChange: (perDay) => change({ perDay }),
  })}
  ${settings().showEnglish ? prompts : nothing}
  ${plan.list === null ? [levelField(plan.level, (level) => change({ level })), topicChips(plan, change)] : nothing}`;
}
