import { html, nothing } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import { ChartNoAxesColumn, Plus, Users } from 'lucide';
import { PRACTICE_GROUPS } from '../../../core/spelling/doubts';
import { button } from '../../components/buttons';
import {
  alertLine,
  dropdown,
  form,
  segmented,
  submitButton,
  type Message,
} from '../../components/forms/fields';
import { levelField } from '../../components/forms/word-choice';
import { Screen, topBar } from '../../components/screen';
import { goTo } from '../../platform/navigation';
import { query } from '../../platform/query';
import { settings } from '../../platform/settings';
import { queryGame } from '../../play/ask-game';
import { startGame } from '../../play/start-game';
import { beginRound } from '../../screens/lists/begin-round';
import { editorRoute } from '../../screens/lists/routes';
import { counted } from '../../text/format';
import { GROUP_NAMES } from '../../text/spelling';
import './choice.css';
import { householdRoute, progressRoute } from './routes';
import { DICTATION, NAME, WEAK_POINTS } from './text';

type Subject = (typeof PRACTICE_GROUPS)[number] | 'weak' | 'list';

const SAMPLES = {
  bv: 'burro, vaca',
  gj: 'gente, jirafa',
  h: 'huevo, oreja',
  lly: 'llave, yema',
  csz: 'cine, sol, luz',
  tildes: 'árbol, reloj',
};

const MODES = [
  [false, 'Frases'],
  [true, DICTATION],
] as const;

@customElement('spelling-choice')
export class SpellingChoice extends Screen {
  @state() private subject: Subject = 'bv';
  @state() private level = settings().wordLevel;
  @state() private isDictated = false;
  @state() private chosenList: string | null = null;
  @state() private message: Message | null = null;
  private readonly progress = queryGame(this, 'ortografia', 'progress', () => null);
  private readonly lists = query(this, 'lists:all', () => null);

  private get list() {
    const lists = this.lists.value ?? [];
    return lists.find(({ id }) => id === this.chosenList) ?? lists[0];
  }

  override render() {
    const { subject, list } = this;
    const weak = this.progress.value?.rules.filter(({ standing }) => standing === 'weak').length;
    const fields = html`${subject === 'list' ? this.listField() : levelField(this.level, (level) => (this.level = level))}
    ${segmented<boolean>({ label: 'Ejercicio', options: MODES, value: this.isDictated, onChange: (isDictated) => (this.isDictated = isDictated) })}
    ${this.message ? alertLine(this.message) : nothing}
    ${subject !== 'list' || list ? submitButton('Empezar') : nothing}`;
    return html`${topBar(NAME)}
      <div class="columns">
        <div class="spelling-subjects" role="group" aria-label="Qué quieres practicar">
          ${PRACTICE_GROUPS.map((group) => this.option(group, GROUP_NAMES[group], SAMPLES[group]))}
          ${this.option('weak', WEAK_POINTS, weak ? counted(weak, 'regla') : 'Por ahora, de todo')}
          ${this.option('list', 'Una lista', 'Las de tu examen')}
        </div>
        <div class="stack">
          <section class="panel">${form(() => this.begin(), fields)}</section>
          <div class="button-row">
            ${button('Mis reglas', () => goTo(progressRoute()), { look: 'quiet', shape: ChartNoAxesColumn })}
            ${subject === 'list' && list ? button('Quién las escribe bien', () => goTo(householdRoute(list.id)), { look: 'quiet', shape: Users }) : nothing}
          </div>
        </div>
      </div>`;
  }

  private option(subject: Subject, name: string, detail: string) {
    return html`<button
      type="button"
      aria-pressed=${subject === this.subject}
      @click=${() => (this.subject = subject)}
    >
      <strong>${name}</strong> <small>${detail}</small>
    </button>`;
  }

  private listField() {
    const { list } = this;
    if (!list) {
      return html`<p class="muted">Aún no hay ninguna lista. Pega tus palabras para crear una.</p>
        ${button('Nueva lista', () => goTo(editorRoute(null)), { look: 'primary', shape: Plus })}`;
    }
    const options = (this.lists.value ?? []).map(({ id, name }) => [id, name] as const);
    return dropdown({
      label: 'Lista',
      options,
      value: list.id,
      onChange: (id) => (this.chosenList = id),
    });
  }

  private async begin(): Promise<void> {
    const { subject, level, isDictated, list } = this;
    const game = 'ortografia';
    if (subject === 'list') {
      if (list) await beginRound(list, { game, isShuffled: true, isClueShown: true, isDictated });
      return;
    }
    const source =
      subject === 'weak'
        ? { kind: subject, level }
        : ({ kind: 'group', group: subject, level } as const);
    this.message = await startGame({ game, source, isDictated });
  }
}
