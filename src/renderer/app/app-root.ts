import { render } from 'lit';
import { customElement } from 'lit/decorators.js';
import type { Boot } from '../../bridge/channels';
import { forgetAnnouncements } from './announce';
import { onAppEvent } from './bridge';
import { closeDialogs } from '../components/dialog';
import {
  currentRoute,
  goTo,
  goToGame,
  goToMenu,
  watchRoute,
  type HelpTopic,
  type Route,
} from './navigation';
import { screenFor } from '../screens/screen-for';

/** The screen under one of these is kept as it was, with whatever had been typed into it. */
const ASIDES: Route['name'][] = ['help', 'settings', 'about', 'analysis'];

interface Page {
  route: Route;
  main: HTMLElement;
  focused?: Element | null;
}

function helpTopicFor(route: Route): HelpTopic {
  const name = route.name === 'play' ? route.session.view.game : route.name;
  if (name.startsWith('ahorcado')) return 'ahorcado';
  if (name === 'analysis') return 'coach';
  return name === 'cazaletras' ? name : 'adivina';
}

@customElement('app-root')
export class AppRoot extends HTMLElement {
  boot!: Boot;
  private page: Page | null = null;
  private readonly kept = new WeakMap<Route, Page>();

  connectedCallback(): void {
    watchRoute(() => this.turnPage());
    onAppEvent((event) => {
      if (event.type !== 'show' || [event.screen, 'goodbye'].includes(currentRoute().name)) return;
      if (event.screen === 'menu') goToMenu();
      else if (event.screen === 'help') goTo({ name: 'help', topic: helpTopicFor(currentRoute()) });
      else goTo({ name: event.screen });
    });
    if (this.boot.interrupted) goToGame({ name: 'play', session: this.boot.interrupted });
    else this.turnPage();
  }

  private turnPage(): void {
    const [left, route] = [this.page, currentRoute()];
    if (left?.route === route) return;
    closeDialogs();
    forgetAnnouncements();
    if (left && left.route.name !== 'menu' && ASIDES.includes(route.name)) {
      this.kept.set(left.route, { ...left, focused: document.activeElement });
    }
    const page = this.kept.get(route) ?? { route, main: document.createElement('main') };
    this.kept.delete(route);
    render(screenFor(route, this.boot, !left), page.main);
    this.page = page;
    this.replaceChildren(page.main);
    scrollTo(0, 0);
    if (page.focused instanceof HTMLElement) page.focused.focus();
  }
}
