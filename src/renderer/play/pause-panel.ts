import { html, type TemplateResult } from 'lit';
import { Play } from 'lucide';
import { goToMenu, show } from '../platform/navigation';
import { button } from '../components/buttons';

export function pausePanel(resume: () => void, giveUp: () => unknown): TemplateResult {
  return html`<section class="pause stack" role="group" aria-labelledby="paused">
    <h2 id="paused">En pausa</h2>
    <p class="muted">La partida te espera.</p>
    ${button('Continuar', resume, { look: 'primary', shape: Play })}
    ${button('Cómo se juega', () => show('help'))} ${button('Rendirse', giveUp)}
    ${button('Menú', goToMenu)}
  </section>`;
}
