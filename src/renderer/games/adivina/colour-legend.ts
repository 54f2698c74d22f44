import { html, nothing } from 'lit';
import { customElement } from 'lit/decorators.js';
import { settings } from '../../platform/settings';
import { LightElement } from '../../components/light-element';
import { queryGame } from '../../play/ask-game';
import './colour-legend.css';

/** What the colours mean, until the player has finished a game. It shares the alert line's room. */
@customElement('colour-legend')
export class ColourLegend extends LightElement {
  private readonly isNewcomer = queryGame(this, 'adivina', 'isNewcomer', () => null);

  override render() {
    if (!this.isNewcomer.value) return nothing;
    const [correct, present] = settings().colourBlind ? ['Naranja', 'Azul'] : ['Verde', 'Amarillo'];
    return html`<p>
      <span><b class="correct">${correct}</b> en su sitio</span>
      <span><b class="present">${present}</b> en otro sitio</span>
      <span><b class="absent">Gris</b> no está</span>
    </p>`;
  }
}
