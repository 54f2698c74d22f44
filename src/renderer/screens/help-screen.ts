import { html } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { tabs } from '../components/buttons';
import { Screen, topBar } from '../components/screen';
import type { HelpTopic } from '../app/navigation';
import { adivinaHelp, coachHelp } from '../games/adivina/help';
import { ahorcadoHelp, cazaletrasHelp } from '../games/ahorcado/help';

const NAMES = {
  adivina: 'Adivina',
  coach: 'Entrenador',
  ahorcado: 'Ahorcado',
  cazaletras: 'Cazaletras',
};
const PAGES = {
  adivina: adivinaHelp,
  coach: coachHelp,
  ahorcado: ahorcadoHelp,
  cazaletras: cazaletrasHelp,
};

@customElement('help-screen')
export class HelpScreen extends Screen {
  @property() topic: HelpTopic = 'adivina';

  override render() {
    return html`${topBar('Cómo se juega')}
      ${tabs('Temas', NAMES, this.topic, (topic) => (this.topic = topic))}
      <div class="prose">${PAGES[this.topic]()}</div>`;
  }
}
