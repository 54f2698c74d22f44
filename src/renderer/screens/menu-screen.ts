import { html, nothing } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import {
  CalendarDays,
  ChartColumn,
  CircleHelp,
  Grid3x3,
  LogOut,
  PersonStanding,
  Play,
  Settings,
  Swords,
} from 'lucide';
import { WORD_LENGTHS } from '../../core/words/lexicon';
import type { SavedSummary } from '../../core/play/session';
import { request } from '../app/bridge';
import { button, card, lengthCard } from '../components/buttons';
import { openDialog } from '../components/dialog';
import { logo } from '../components/logo';
import { Screen } from '../components/screen';
import { goTo, leaveApp, type Route } from '../app/navigation';
import { openGame } from '../play/start-game';
import { counted } from '../text/format';
import { describeSaved } from '../text/topics';

const opens = (route: Route) => () => goTo({ ...route });

const resumeCard = ({ id, view }: SavedSummary, look?: 'primary') =>
  card({
    name: 'Continuar',
    detail: describeSaved(view),
    shape: Play,
    look,
    onClick: () => openGame(id),
  });

@customElement('menu-screen')
export class MenuScreen extends Screen {
  /** Null until main has said. */
  @property({ attribute: false }) unfinished: SavedSummary[] | null = null;

  override connectedCallback(): void {
    super.connectedCallback();
    if (this.unfinished) return;
    void request('play:leave', null).then((unfinished) => (this.unfinished = unfinished));
  }

  // Waiting keeps the buttons from jumping when «Continuar» appears.
  protected override shouldUpdate(): boolean {
    return this.unfinished !== null;
  }

  protected override onEscape(): void {
    // There is nowhere to go back to.
  }

  override render() {
    return html`
      <header>
        <h1 tabindex="-1">${logo()}</h1>
        <p class="motto">Seis intentos, una palabra y su definición.</p>
      </header>
      ${this.resume()}
      <div class="lengths">
        ${WORD_LENGTHS.map((length) => lengthCard(length, opens({ name: 'difficulty', length })))}
      </div>
      <div class="modes">
        ${card({ name: 'Palabra del día', detail: 'La misma para todos', shape: CalendarDays, onClick: opens({ name: 'daily' }) })}
        ${card({ name: 'Retos', detail: 'Desafía a quien quieras', shape: Swords, onClick: opens({ name: 'challenges' }) })}
        ${card({ name: 'Ahorcado', detail: 'Letra a letra, con pista', shape: PersonStanding, onClick: opens({ name: 'ahorcado' }) })}
        ${card({ name: 'Cazaletras', detail: 'Forma palabras y puntúa', shape: Grid3x3, onClick: opens({ name: 'cazaletras' }) })}
      </div>
      <div class="menu-links">
        ${button('Estadísticas', opens({ name: 'stats' }), { look: 'quiet', shape: ChartColumn })}
        ${button('Ajustes', opens({ name: 'settings' }), { look: 'quiet', shape: Settings })}
        ${button('Cómo se juega', opens({ name: 'help' }), { look: 'quiet', shape: CircleHelp })}
        ${button('Salir', leaveApp, { look: 'quiet', shape: LogOut })}
      </div>
      <p class="colophon">${button('Acerca de', opens({ name: 'about' }), { look: 'link' })}</p>
    `;
  }

  private resume() {
    const [latest, ...others] = this.unfinished ?? [];
    if (!latest) return nothing;
    const showOthers = () =>
      openDialog('Partidas a medias', () => html`${others.map((game) => resumeCard(game))}`);
    return html`<div class="resume">
      ${resumeCard(latest, 'primary')}
      ${
        others.length > 0
          ? button(
              counted(others.length, 'partida más a medias', 'partidas más a medias'),
              showOthers,
              { look: 'link' },
            )
          : nothing
      }
    </div>`;
  }
}
