import { html, nothing } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import { ArrowLeft, Sprout } from 'lucide';
import {
  ENTRIES_WHILE_TYPING,
  LONGEST_SEARCH,
  type Consultation,
} from '../../../core/words/consultation';
import { GLOSSARY_TOPICS } from '../../../core/words/entry';
import { button } from '../../components/buttons';
import { textField } from '../../components/forms/fields';
import { Screen, topBar } from '../../components/screen';
import { byTopicName, levelField, topicField } from '../../components/forms/word-choice';
import { goTo } from '../../platform/navigation';
import { topicName } from '../../text/topics';
import { newWordsRoute } from '../learning/routes';
import './dictionary.css';
import { DictionaryFindings, PAGE } from './findings';

const NOTHING_ASKED: Consultation = { text: '', level: null, topic: null, limit: PAGE };

/** What was on screen when a link was followed. Its element is kept, with all that was open in it. */
interface Earlier {
  asked: Consultation;
  findings: DictionaryFindings;
  scrolled: number;
  focused: Element | null;
}

@customElement('dictionary-screen')
export class DictionaryScreen extends Screen {
  @state() private asked = NOTHING_ASKED;
  @state() private earlier: Earlier[] = [];
  private findings = new DictionaryFindings();

  protected override willUpdate(): void {
    this.findings.asked = this.asked;
    this.findings.follow = (text) => this.follow(text);
    this.findings.showMore = () => (this.asked = { ...this.asked, limit: this.asked.limit + PAGE });
  }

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
        <div class="stack">
          ${isSearching || level || topic ? this.wayBack() : this.topics()} ${this.wayToLearn()}
          ${this.findings}
        </div>
      </div>`;
  }

  private topics() {
    const open = (topic: string) => {
      this.ask({ topic });
      this.startAtTop();
    };
    return html`<p class="motto">
        Escribe una palabra o una expresión, con tildes o sin ellas, o elige un tema.
      </p>
      <div class="topic-grid">
        ${byTopicName(GLOSSARY_TOPICS).map((topic) => button(topicName(topic), () => open(topic)))}
      </div>`;
  }

  private wayToLearn() {
    const { level } = this.asked;
    const topics = GLOSSARY_TOPICS.filter((topic) => topic === this.asked.topic);
    const learn = () => goTo(newWordsRoute({ level, topics, list: null }));
    return topics.length > 0
      ? button('Aprender palabras de este tema', learn, { shape: Sprout })
      : nothing;
  }

  private wayBack() {
    const previous = this.earlier.at(-1);
    if (!previous) return nothing;
    const { text } = previous.asked;
    return button(
      text ? `Volver a «${text}»` : 'Volver a la lista',
      () => this.returnTo(previous),
      {
        look: 'link',
        shape: ArrowLeft,
      },
    );
  }

  /** A search looks through everything, and browsing starts from no search. */
  private ask(changes: Partial<Consultation>): void {
    this.asked = { ...NOTHING_ASKED, ...changes };
    this.earlier = [];
  }

  private follow(text: string): void {
    const { asked, findings } = this;
    const left = { asked, findings, scrolled: scrollY, focused: document.activeElement };
    this.earlier = [...this.earlier, left];
    this.asked = { ...NOTHING_ASKED, text };
    this.findings = new DictionaryFindings();
    this.startAtTop();
  }

  private async returnTo({ asked, findings, scrolled, focused }: Earlier): Promise<void> {
    this.earlier = this.earlier.slice(0, -1);
    this.asked = asked;
    this.findings = findings;
    await this.updateComplete;
    if (focused instanceof HTMLElement && findings.contains(focused)) focused.focus();
    else this.focusOn('input');
    scrollTo(0, scrolled);
  }

  /** For a button or a link that is about to disappear. */
  private startAtTop(): void {
    this.focusOn('input');
    scrollTo(0, 0);
  }
}
