import { html, nothing } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { ChartColumn, CircleHelp, Info, LogOut, Play, Settings, Users } from 'lucide';
import type { OpenSitting } from '../../../core/learning/views';
import type { GameSummary } from '../../../core/play/session';
import { announce } from '../../platform/announce';
import { request } from '../../platform/bridge';
import { goTo, type Route } from '../../platform/navigation';
import { button, card } from '../../components/buttons';
import { openDialog } from '../../components/dialog';
import { logo } from '../../components/logo';
import { Screen } from '../../components/screen';
import { allScreens } from '../../play/games';
import { standingText } from '../../play/standing';
import { openGame } from '../../play/start-game';
import { formatNumber } from '../../text/format';
import {
  aboutRoute,
  helpRoute,
  leaveApp,
  playersRoute,
  settingsRoute,
  statsRoute,
} from '../routes';
import { sittingCard } from '../learning/sitting-card';
import { cardsOf } from './cards';
import '../../components/menu-card';
import type { MenuSection } from '../../components/menu-card';

const opens = (route: () => Route) => () => goTo(route());

const LINKS = [
  ['Estadísticas', ChartColumn, opens(statsRoute)],
  ['Ajustes', Settings, opens(settingsRoute)],
  ['Cómo se juega', CircleHelp, opens(helpRoute)],
  ['Cambiar de jugador', Users, opens(playersRoute)],
  ['Acerca de', Info, opens(aboutRoute)],
  ['Salir', LogOut, leaveApp],
] as const;

const resumeCard = (game: GameSummary, look?: 'primary') =>
  card({
    name: 'Continuar',
    detail: standingText(game),
    shape: Play,
    look,
    onClick: () => openGame(game.id),
  });

function section(name: MenuSection, title?: string) {
  const cards = cardsOf(name);
  if (cards.length === 0) return nothing;
  return html`${title ? html`<h2>${title}</h2>` : nothing}
    <div class="cards ${name}">
      ${cards.map((card) => html`<menu-card .card=${card}></menu-card>`)}
    </div>`;
}

@customElement('menu-screen')
export class MenuScreen extends Screen {
  /** Both are null until main has said. */
  @property({ attribute: false }) unfinished: GameSummary[] | null = null;
  @property({ attribute: false }) sittings: OpenSitting[] | null = null;

  override connectedCallback(): void {
    super.connectedCallback();
    if (this.unfinished) return;
    void request('review:under-way', null).then((sittings) => (this.sittings = sittings));
    void request('play:leave', null).then((unfinished) => (this.unfinished = unfinished));
  }

  // Waiting keeps the buttons from jumping when «Continuar» appears.
  protected override shouldUpdate(): boolean {
    return this.unfinished !== null && this.sittings !== null;
  }

  protected override firstUpdated(): void {
    super.firstUpdated();
    // Orca says nothing when the focus moves to a heading that is only a picture.
    announce('Menú principal');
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
      <div class="menu-part first">
        ${this.resume()} ${allScreens().map(({ menu }) => menu.lead?.())} ${section('today')}
      </div>
      <div class="menu-part">${section('games', 'Más juegos')}</div>
      <div class="menu-part last">${section('learning', 'Aprende')}</div>
      <div class="menu-links">
        ${LINKS.map(([name, shape, open]) => button(name, open, { look: 'quiet', shape }))}
      </div>
    `;
  }

  private resume() {
    const [latest, ...others] = [
      ...(this.unfinished ?? []).map((game) => (look?: 'primary') => resumeCard(game, look)),
      ...(this.sittings ?? []).map((open) => (look?: 'primary') => sittingCard(open, look)),
    ];
    if (!latest) return nothing;
    const showOthers = () =>
      openDialog('Partidas a medias', () => html`${others.map((cardOf) => cardOf())}`);
    const more =
      others.length === 1
        ? 'Otra partida a medias'
        : `Otras ${formatNumber(others.length)} partidas a medias`;
    return html`<div class="resume">
      ${latest('primary')}
      ${others.length > 0 ? button(more, showOthers, { look: 'link' }) : nothing}
    </div>`;
  }
}
