import { html, nothing } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import type { Course } from '../../../core/learning/new-words';
import type { OpenSitting } from '../../../core/learning/views';
import type { StudyPlan } from '../../../core/players/study-plan';
import { button } from '../../components/buttons';
import { Screen, topBar } from '../../components/screen';
import { request } from '../../platform/bridge';
import { changeSettings } from '../../platform/change-settings';
import { goTo } from '../../platform/navigation';
import { keepAsking, query } from '../../platform/query';
import { settings } from '../../platform/settings';
import { counted } from '../../text/format';
import { dueText } from '../../text/learning';
import { courseBar } from './course-bar';
import './learning.css';
import './new-words.css';
import { planFields } from './plan-fields';
import { NEW_WORDS_NAME, reviewRoute } from './routes';
import { sittingCard } from './sitting-card';

const NEW = { type: 'new' } as const;

const newWords = (count: number) => counted(count, 'palabra nueva', 'palabras nuevas');

@customElement('new-words-screen')
export class NewWordsScreen extends Screen {
  /** To the stored plan. Those that only the way here suggested are kept once they are used. */
  @property({ attribute: false }) changes: Partial<StudyPlan> = {};

  private readonly lists = query(this, 'lists:all', () => null);
  private readonly sittings = query(this, 'review:under-way', () => null);
  private readonly course = keepAsking(
    this,
    () => this.changes,
    () => request('learning:course', this.plan),
  );

  override render() {
    const [lists, sittings, course] = [this.lists.value, this.sittings.value, this.course.value];
    if (!lists || !sittings || !course) return this.page(nothing);
    const { plan } = this;
    const list = lists.find(({ id }) => id === plan.list)?.id ?? null;
    const open = sittings.find(({ source }) => source.type === 'new');
    return this.page(
      html`<section class="panel stack">
          ${courseBar(course)} ${open ? this.underWay(open) : this.offer(course, list !== null)}
        </section>
        <section class="panel stack">
          <h2>Qué quieres aprender</h2>
          ${planFields({ ...plan, list }, lists, (changes) => this.change(changes))}
        </section>`,
    );
  }

  private get plan(): StudyPlan {
    return { ...settings().studyPlan, ...this.changes };
  }

  private page(content: unknown) {
    return html`${topBar(NEW_WORDS_NAME)}
      <div class="columns with-aside">${content}</div>`;
  }

  private offer({ total, left, taughtToday, batch, dueFirst }: Course, isList: boolean) {
    const say = (title: string, text: string) =>
      html`<div role="status">
        <h2>${title}</h2>
        <p class="muted">${text}</p>
      </div>`;
    const start = () => this.start();
    if (total === 0) return say('Aquí no hay palabras', 'Prueba con otro nivel o con más temas.');
    if (dueFirst > 0) {
      return html`${say('Primero, el repaso', `Tienes ${dueText(dueFirst)}. Después vendrán las nuevas.`)}
      ${button('Repasar', () => goTo(reviewRoute()), { look: 'primary' })}`;
    }
    if (left === 0) return say('¡No te queda ninguna!', 'Elige otras palabras para seguir.');
    if (taughtToday >= this.plan.perDay) {
      return html`${say('Por hoy ya está', `Hoy has estudiado ${newWords(taughtToday)}. Mañana te esperan más.`)}
      ${button(`Aprender ${batch} más hoy`, start)}`;
    }
    const order = isList ? 'Van en el orden de la lista.' : 'Primero, las más usadas.';
    return html`${say(`Hoy, ${newWords(batch)}`, `${order} Verás cada una, la elegirás entre cuatro y la escribirás.`)}
    ${button('Empezar', start, { look: 'primary' })}`;
  }

  private underWay(open: OpenSitting) {
    const leave = async () => {
      await request('review:abandon', NEW);
      await this.sittings.run();
      await this.updateComplete;
      this.focusOn('h1');
    };
    return html`${sittingCard(open, 'primary')}
    ${button('Dejarlas y elegir otras', leave, { look: 'quiet' })}`;
  }

  private change(changes: Partial<StudyPlan>): void {
    this.changes = { ...this.changes, ...changes };
    changeSettings({ studyPlan: this.plan });
  }

  private start(): void {
    changeSettings({ studyPlan: this.plan });
    goTo(reviewRoute(NEW));
  }
}
