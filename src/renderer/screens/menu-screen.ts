import { html, nothing } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import type { GameSummary } from '../../core/play/session';
import { request } from '../app/bridge';
import { button, card } from '../components/buttons';
import { openDialog } from '../components/dialog';
import { logo } from '../components/logo';
import { Screen } from '../components/screen';
import { openGame } from '../play/start-game';
import { counted } from '../text/format';
import { ChartColumn, CircleHelp, LogOut, Play, Settings, Users } from 'lucide';
import { goTo, type Route } from '../app/navigation';
import { allScreens, screensOf } from '../play/games';
import { aboutRoute, helpRoute, leaveApp, playersRoute, settingsRoute, statsRoute } from './routes';

const opens = (route: () => Route) => () => goTo(route());

const resumeCard = ({ id, view }: GameSummary, look?: 'primary') =>
  card({
    name: 'Continuar',
    detail: screensOf(view).summary(view),
    shape: Play,
    look,
    onClick: () => openGame(id),
  });

@customElement('menu-screen')
export class MenuScreen extends Screen {
  /** Null until main has said. */
  @property({ attribute: false }) unfinished: GameSummary[] | null = null;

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
      ${this.resume()} ${allScreens().map(({ menu }) => menu.lead?.())}
      <div class="modes">${allScreens().flatMap(({ menu }) => menu.cards().map(card))}</div>
      <div class="menu-links">
        ${button('Estadísticas', opens(statsRoute), { look: 'quiet', shape: ChartColumn })}
        ${button('Ajustes', opens(settingsRoute), { look: 'quiet', shape: Settings })}
        ${button('Cómo se juega', opens(helpRoute), { look: 'quiet', shape: CircleHelp })}
        ${button('Salir', leaveApp, { look: 'quiet', shape: LogOut })}
      </div>
      <p class="colophon">
        ${button('Cambiar de jugador', opens(playersRoute), { look: 'link', shape: Users })}
        ${button('Acerca de', opens(aboutRoute), { look: 'link' })}
      </p>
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
