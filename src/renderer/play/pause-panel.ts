import { html, type TemplateResult } from 'lit';
import { Play } from 'lucide';
import { goTo, goToMenu } from '../app/navigation';
import { button } from '../components/buttons';
import { helpRoute } from '../screens/routes';

export function pausePanel(
  helpPage: string,
  resume: () => void,
  giveUp: () => unknown,
): TemplateResult {
  return html`<section class="pause stack" role="group" aria-labelledby="paused">
    <h2 id="paused">En pausa</h2>
    <p class="muted">La partida te espera.</p>
    ${button('Continuar', resume, { look: 'primary', shape: Play })}
    ${button('Cómo se juega', () => goTo(helpRoute(helpPage)))} ${button('Rendirse', giveUp)}
    ${button('Menú', goToMenu)}
  </section>`;
}
