import { html } from 'lit';
import { customElement } from 'lit/decorators.js';
import { User, Users } from 'lucide';
import { USUAL_MISSES } from '../../../core/games/ahorcado/secret';
import { card } from '../../components/buttons';
import { Screen, topBar } from '../../components/screen';
import { goTo } from '../../platform/navigation';
import { drawing } from './drawing';
import { duoRoute, soloRoute } from './routes';

@customElement('ahorcado-modes-screen')
export class AhorcadoModesScreen extends Screen {
  override render() {
    return html`${topBar('Ahorcado')}
      <div class="choices stack">
        ${drawing(USUAL_MISSES - 2, USUAL_MISSES)}
        <p class="motto">Descubre la palabra letra a letra antes de fallar ocho veces.</p>
        ${card({ name: 'Un jugador', detail: 'Una palabra al azar, con su definición como pista', shape: User, onClick: () => goTo(soloRoute()) })}
        ${card({ name: 'Dos jugadores', detail: 'Uno escribe la palabra y el otro la adivina', shape: Users, onClick: () => goTo(duoRoute()) })}
      </div>`;
  }
}
