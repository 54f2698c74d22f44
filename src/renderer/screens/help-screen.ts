import { html } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { keepAsking } from '../app/query';
import { tabs } from '../components/buttons';
import { Screen, topBar } from '../components/screen';
import { allScreens } from '../play/games';

@customElement('help-screen')
export class HelpScreen extends Screen {
  @property({ attribute: false }) page: string | undefined;
  private readonly pages = allScreens().flatMap(({ help }) => help);

  private readonly text = keepAsking(
    this,
    () => this.current,
    async (page) => page?.load(),
  );

  private get current() {
    return this.pages.find(({ name }) => name === this.page) ?? this.pages[0];
  }

  override render() {
    const names = Object.fromEntries(this.pages.map(({ name }) => [name, name]));
    return html`${topBar('Cómo se juega')}
      ${tabs('Temas', names, this.current?.name ?? '', (page) => (this.page = page))}
      <div class="prose">${this.text.value?.()}</div>`;
  }
}
