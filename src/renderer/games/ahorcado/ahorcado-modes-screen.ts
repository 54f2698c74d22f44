import { html } from 'lit';
import { customElement } from 'lit/decorators.js';
import { User, Users } from 'lucide';
import { MAX_MISSES } from '../../../core/games/ahorcado/secret';
import { card } from '../../components/buttons';
import { Screen, topBar } from '../../components/screen';
import { goTo } from '../../app/navigation';
import { gallows } from './gallows';

@customElement('ahorcado-modes-screen')
export class AhorcadoModesScreen extends Screen {
  override render() {
    return html`${topBar('Ahorcado')}
      <div class="choices stack">
        ${gallows(MAX_MISSES - 2)}
        <p class="motto">Descubre la palabra letra a letra antes de fallar ocho veces.</p>
        ${card({ name: 'Un jugador', detail: 'Una palabra al azar, con su definición como pista', shape: User, onClick: () => goTo({ name: 'ahorcado-solo' }) })}
        ${card({ name: 'Dos jugadores', detail: 'Uno escribe la palabra y el otro la adivina', shape: Users, onClick: () => goTo({ name: 'ahorcado-duo' }) })}
      </div>`;
  }
}
