import { html, type TemplateResult } from 'lit';
import type { Boot } from '../../bridge/channels';
import type { Route, RouteTo } from '../app/navigation';
import './about-screen';
import '../games/adivina/adivina-screen';
import '../games/adivina/analysis-screen';
import '../games/adivina/challenges-screen';
import '../games/adivina/daily-screen';
import '../games/adivina/difficulty-screen';
import '../games/ahorcado/ahorcado-duo-screen';
import '../games/ahorcado/ahorcado-modes-screen';
import '../games/ahorcado/ahorcado-screen';
import '../games/ahorcado/ahorcado-solo-screen';
import '../games/cazaletras/cazaletras-screen';
import '../games/cazaletras/cazaletras-setup-screen';
import './goodbye-screen';
import './help-screen';
import './menu-screen';
import './settings-screen';
import './stats/stats-screen';

function gameScreen(route: RouteTo<'play'>): TemplateResult {
  switch (route.session.view.game) {
    case 'adivina':
      return html`<adivina-screen .route=${route}></adivina-screen>`;
    case 'ahorcado':
      return html`<ahorcado-screen .route=${route}></ahorcado-screen>`;
    case 'cazaletras':
      return html`<cazaletras-screen .route=${route}></cazaletras-screen>`;
  }
}

/** What `boot` says of unfinished games holds only for the first screen. */
export function screenFor(route: Route, boot: Boot, isFirst: boolean): TemplateResult {
  switch (route.name) {
    case 'menu':
      return html`<menu-screen .unfinished=${isFirst ? boot.unfinished : null}></menu-screen>`;
    case 'difficulty':
      return html`<difficulty-screen .length=${route.length}></difficulty-screen>`;
    case 'play':
      return gameScreen(route);
    case 'analysis':
      return html`<analysis-screen .gameId=${route.id}></analysis-screen>`;
    case 'daily':
      return html`<daily-screen .route=${route}></daily-screen>`;
    case 'challenges':
      return html`<challenges-screen></challenges-screen>`;
    case 'ahorcado':
      return html`<ahorcado-modes-screen></ahorcado-modes-screen>`;
    case 'ahorcado-solo':
      return html`<ahorcado-solo-screen></ahorcado-solo-screen>`;
    case 'ahorcado-duo':
      return html`<ahorcado-duo-screen .duo=${route.duo ?? null}></ahorcado-duo-screen>`;
    case 'cazaletras':
      return html`<cazaletras-setup-screen></cazaletras-setup-screen>`;
    case 'stats':
      return html`<stats-screen .route=${route}></stats-screen>`;
    case 'settings':
      return html`<settings-screen></settings-screen>`;
    case 'help':
      return html`<help-screen .topic=${route.topic ?? 'adivina'}></help-screen>`;
    case 'about':
      return html`<about-screen .boot=${boot}></about-screen>`;
    case 'goodbye':
      return html`<goodbye-screen></goodbye-screen>`;
  }
}
