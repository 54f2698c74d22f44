import { html, nothing } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { keepAsking, query } from '../platform/query';
import { tabs } from '../components/buttons';
import '../components/copy-button';
import { Screen, topBar } from '../components/screen';
import { allScreens } from '../play/games';
import { REVIEW_HELP } from './learning/routes';
import { LISTS_HELP } from './lists/routes';
import { DICTIONARY_HELP } from './routes';

@customElement('help-screen')
export class HelpScreen extends Screen {
  @property({ attribute: false }) page: string | undefined;
  private readonly pages = [
    ...allScreens().flatMap(({ help }) => help),
    DICTIONARY_HELP,
    REVIEW_HELP,
    LISTS_HELP,
  ];

  private readonly text = keepAsking(
    this,
    () => this.current,
    async (page) => page?.load(),
  );

  private readonly diagnosis = query(this, 'app:diagnosis', () => null);

  private get current() {
    return this.pages.find(({ name }) => name === this.page) ?? this.pages[0];
  }

  override render() {
    const names = Object.fromEntries(this.pages.map(({ name }) => [name, name]));
    return html`${topBar('Cómo se juega')}
      ${tabs('Temas', names, this.current?.name ?? '', (page) => (this.page = page))}
      <div class="prose">${this.text.value?.()}</div>
      ${this.text.value && this.diagnosis.value ? this.trouble(this.diagnosis.value) : nothing}`;
  }

  private trouble(diagnosis: string) {
    return html`<section class="panel stack">
      <h2>¿Algo no funciona?</h2>
      <p class="muted">
        Copia este informe y pégalo al pedir ayuda. Lleva la versión y los últimos errores; ni
        nombres ni palabras.
      </p>
      <copy-button label="Copiar diagnóstico" .text=${diagnosis}></copy-button>
    </section>`;
  }
}
