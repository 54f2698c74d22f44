import { html, nothing } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import { ArrowLeft } from 'lucide';
import {
  ENTRIES_WHILE_TYPING,
  LONGEST_SEARCH,
  type Consultation,
} from '../../../core/words/consult';
import { GLOSSARY_TOPICS } from '../../../core/words/entry';
import { query } from '../../platform/query';
import { button } from '../../components/buttons';
import { textField } from '../../components/forms/fields';
import { Screen, topBar } from '../../components/screen';
import { byTopicName, levelField, topicField } from '../../components/forms/word-choice';
import { topicName } from '../../text/topics';
import './dictionary.css';
import { findingsList, findingsText } from './findings';

const PAGE = 10;
const NOTHING_ASKED: Consultation = { text: '', level: null, topic: null, limit: PAGE };

@customElement('dictionary-screen')
export class DictionaryScreen extends Screen {
  @state() private asked = NOTHING_ASKED;
  /** What was on screen before each link that was followed. */
  @state() private earlier: Consultation[] = [];
  /** It is asked with nothing typed too, which has the lists read before the first key. */
  private readonly findings = query(this, 'word:consult', () => this.asked);

  protected override firstUpdated(): void {
    this.focusOn('input');
  }

  override render() {
    const { text, level, topic } = this.asked;
    const isSearching = text.trim() !== '';
    const browse = (changes: Partial<Consultation>) => this.ask({ level, topic, ...changes });
    return html`${topBar('Diccionario')}
      <div class="dictionary columns with-aside ${isSearching ? 'searching' : ''}">
        <div class="stack" role="search">
          ${textField('Buscar una palabra', text, LONGEST_SEARCH, (text) => this.ask({ text, limit: ENTRIES_WHILE_TYPING }))}
          <div class="browse stack">
            ${levelField(level, (level) => browse({ level }))}
            ${topicField<string>(GLOSSARY_TOPICS, topic, (topic) => browse({ topic }))}
          </div>
        </div>
        <div class="findings stack" data-word=${this.findings.value?.word ?? nothing}>
          ${isSearching || level || topic ? this.results() : this.topics()}
        </div>
      </div>`;
  }

  private topics() {
    const open = (topic: string) => this.turnTo({ ...NOTHING_ASKED, topic }, []);
    return html`<p class="motto">Escribe una palabra, con tildes o sin ellas, o elige un tema.</p>
      <div class="topic-grid">
        ${byTopicName(GLOSSARY_TOPICS).map((topic) => button(topicName(topic), () => open(topic)))}
      </div>`;
  }

  private results() {
    const { asked, earlier } = this;
    const findings = this.findings.value;
    // The answer to the empty page is still here while the first search is on its way.
    if (!findings || (findings.total !== null && asked.text.trim() !== '')) return nothing;
    const previous = earlier.at(-1);
    const follow = (text: string) => this.turnTo({ ...NOTHING_ASKED, text }, [...earlier, asked]);
    const more = () => (this.asked = { ...asked, limit: asked.limit + PAGE });
    return html`
      ${
        previous
          ? button(
              previous.text ? `Volver a «${previous.text}»` : 'Volver a la lista',
              () => this.turnTo(previous, earlier.slice(0, -1)),
              { look: 'link', shape: ArrowLeft },
            )
          : nothing
      }
      <p class="muted" role="status">${findingsText(findings)}</p>
      ${findingsList(findings, follow)} ${findings.hasMore ? button('Mostrar más', more) : nothing}
    `;
  }

  /** A search looks through everything, and browsing starts from no search. */
  private ask(changes: Partial<Consultation>): void {
    this.asked = { ...NOTHING_ASKED, ...changes };
    this.earlier = [];
  }

  /** For a button that is about to disappear. */
  private turnTo(asked: Consultation, earlier: Consultation[]): void {
    this.asked = asked;
    this.earlier = earlier;
    this.focusOn('input');
    scrollTo(0, 0);
  }
}
