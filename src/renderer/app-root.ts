import { html, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { keyed } from 'lit/directives/keyed.js';
import type { Boot } from '../bridge/channels';
import { forgetAnnouncements } from './announce';
import { onAppEvent } from './bridge';
import { closeDialogs } from './components/dialog';
import { LightElement } from './components/light-element';
import { currentRoute, goTo, goToGame, goToMenu, watchRoute, type RouteTo } from './navigation';
import './screens/about-screen';
import './screens/adivina/adivina-screen';
import './screens/adivina/analysis-screen';
import './screens/adivina/challenges-screen';
import './screens/adivina/daily-screen';
import './screens/adivina/difficulty-screen';
import './screens/ahorcado/ahorcado-duo-screen';
import './screens/ahorcado/ahorcado-modes-screen';
import './screens/ahorcado/ahorcado-screen';
import './screens/ahorcado/ahorcado-solo-screen';
import './screens/cazaletras/cazaletras-screen';
import './screens/cazaletras/cazaletras-setup-screen';
import './screens/goodbye-screen';
import './screens/help/help-screen';
import './screens/menu-screen';
import './screens/settings-screen';
import './screens/stats/stats-screen';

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

@customElement('app-root')
export class AppRoot extends LightElement {
  @property({ attribute: false }) boot!: Boot;
  private hasLeftMenu = false;

  override connectedCallback(): void {
    super.connectedCallback();
    watchRoute(() => {
      this.hasLeftMenu = true;
      closeDialogs();
      forgetAnnouncements();
      scrollTo(0, 0);
      this.requestUpdate();
    });
    onAppEvent((event) => {
      if (event.type !== 'show' || [event.screen, 'goodbye'].includes(currentRoute().name)) return;
      if (event.screen === 'menu') goToMenu();
      else goTo({ name: event.screen });
    }, this.connection);
    if (this.boot.interrupted) goToGame({ name: 'play', session: this.boot.interrupted });
  }

  override render() {
    return html`<main>${keyed(currentRoute(), this.screen())}</main>`;
  }

  private screen(): TemplateResult {
    const route = currentRoute();
    switch (route.name) {
      case 'menu':
        return html`<menu-screen
          .unfinished=${this.hasLeftMenu ? null : this.boot.unfinished}
        ></menu-screen>`;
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
        return html`<cazaletras-setup-screen .route=${route}></cazaletras-setup-screen>`;
      case 'stats':
        return html`<stats-screen .route=${route}></stats-screen>`;
      case 'settings':
        return html`<settings-screen></settings-screen>`;
      case 'help':
        return html`<help-screen .topic=${route.topic ?? 'adivina'}></help-screen>`;
      case 'about':
        return html`<about-screen .boot=${this.boot}></about-screen>`;
      case 'goodbye':
        return html`<goodbye-screen></goodbye-screen>`;
    }
  }
}
