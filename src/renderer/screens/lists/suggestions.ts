import { html, nothing } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { wordOf } from '../../../core/lists/played-form';
import type { ListEntry } from '../../../core/lists/word-list';
import type { WordLevel } from '../../../core/words/entry';
import { button } from '../../components/buttons';
import { alertLine, dropdown, form, segmented, type Message } from '../../components/forms/fields';
import { byTopicName, levelField, PLAYABLE_TOPICS } from '../../components/forms/word-choice';
import { LightElement } from '../../components/light-element';
import { request } from '../../platform/bridge';
import type { ListSupply } from '../../play/game-screens';
import { allScreens } from '../../play/games';
import { counted } from '../../text/format';
import { topicName } from '../../text/topics';

const COUNTS = [10, 15, 20, 30].map((count) => [count, String(count)] as const);

const BY_TOPIC: ListSupply = {
  name: 'De un tema',
  label: 'Tema',
  options: () =>
    Promise.resolve(byTopicName(PLAYABLE_TOPICS).map((topic) => [topic, topicName(topic)])),
  entries({ option, level, count, without }) {
    const topic = PLAYABLE_TOPICS.find((each) => each === option) ?? null;
    return request('lists:suggest', { from: { topic, level }, count, without });
  },
};

const MISSED: ListSupply = {
  name: 'Mis falladas',
  label: '',
  options: () => Promise.resolve([]),
  entries: ({ count, without }) => request('lists:suggest', { from: null, count, without }),
};

/** Words for a list that has no file: of a topic, of what a game teaches, or those that were missed. */
@customElement('list-suggestions')
export class ListSuggestions extends LightElement {
  @property({ attribute: false }) listed: () => readonly ListEntry[] = () => [];
  @property({ attribute: false }) onAdd: (entries: ListEntry[], name: string) => void = () =>
    undefined;
  @state() private supply: ListSupply | null = null;
  @state() private options: [string, string][] = [];
  @state() private option = '';
  @state() private level: WordLevel | null = 'básico';
  @state() private count = 15;
  @state() private message: Message | null = null;

  override render() {
    const supplies = [
      BY_TOPIC,
      ...allScreens().flatMap(({ listSupply }) => listSupply ?? []),
      MISSED,
    ];
    const { supply, options } = this;
    const choice = html`${dropdown({ label: supply?.label ?? '', options, value: this.option, onChange: (option) => (this.option = option) })}
    ${levelField(this.level, (level) => (this.level = level))}`;
    const fields = html`${options.length > 0 ? choice : html`<p class="fine-print">Las últimas que has fallado, en los juegos y en el repaso.</p>`}
    ${segmented({ label: 'Cuántas', options: COUNTS, value: this.count, onChange: (count: number) => (this.count = count) })}
    ${button('Añadir a la lista', () => this.add())} ${alertLine(this.message)}`;
    return html`<div class="stack">
      ${segmented<ListSupply | null>({
        label: 'O deja que las elija el juego',
        options: supplies.map((each) => [each, each.name]),
        value: supply,
        onChange: (chosen) => void this.choose(chosen),
      })}
      ${supply ? form(() => this.add(), fields) : nothing}
    </div>`;
  }

  private async choose(supply: ListSupply | null): Promise<void> {
    this.options = (await supply?.options()) ?? [];
    [this.supply, this.option, this.message] = [supply, this.options[0]?.[0] ?? '', null];
    await this.updateComplete;
    this.scrollIntoView({ block: 'nearest' });
  }

  private async add(): Promise<void> {
    const { supply, option, level, count } = this;
    if (!supply) return;
    const without = this.listed().flatMap(({ written }) => wordOf(written) ?? []);
    const entries = await supply.entries({ option, level, count, without });
    this.onAdd(entries, this.options.find(([id]) => id === option)?.[1] ?? supply.name);
    const none =
      supply === MISSED
        ? 'No tienes ninguna palabra fallada que añadir.'
        : 'No quedan palabras así. Prueba con otro nivel.';
    this.message =
      entries.length === 0
        ? { text: none }
        : {
            text: `${counted(entries.length, 'palabra añadida', 'palabras añadidas')}${entries.length < count ? ': no hay más' : ''}.`,
            isGood: true,
          };
  }
}
