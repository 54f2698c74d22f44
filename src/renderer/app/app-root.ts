import { html, render } from 'lit';
import { customElement } from 'lit/decorators.js';
import { closeDialogs } from '../components/dialog';
import { showGame } from '../play/start-game';
import '../screens/menu/menu-screen';
import { aboutRoute, helpRoute, leaveApp, playersRoute, settingsRoute } from '../screens/routes';
import { forgetAnnouncements } from '../platform/announce';
import { boot } from '../platform/boot';
import { onAppEvent } from '../platform/bridge';
import {
  currentRoute,
  goTo,
  goToMenu,
  watchRoute,
  type AppScreen,
  type Route,
} from '../platform/navigation';

interface Page {
  route: Route | null;
  main: HTMLElement;
  focused?: Element | null;
  scrolled?: number;
}

const OPENERS: Record<AppScreen, () => void> = {
  menu: goToMenu,
  help: () => goTo(helpRoute(currentRoute()?.help)),
  settings: () => goTo(settingsRoute()),
  about: () => goTo(aboutRoute()),
  goodbye: leaveApp,
};

@customElement('app-root')
export class AppRoot extends HTMLElement {
  private page: Page | null = null;
  private readonly kept = new WeakMap<Route, Page>();
  /** Stands in for the menu until one of several players is chosen. */
  private readonly firstQuestion = boot().player ? null : playersRoute();

  connectedCallback(): void {
    watchRoute(
      () => this.turnPage(),
      (screen) => OPENERS[screen](),
    );
    onAppEvent((event) => {
      if (event.type !== 'show') return;
      if ([event.screen, 'goodbye'].includes(currentRoute()?.name ?? '')) return;
      // Until someone is chosen, there are nobody's settings to change.
      if (event.screen !== 'settings' || boot().player) OPENERS[event.screen]();
    });
    const { interrupted } = boot();
    if (interrupted) showGame(interrupted);
    else void this.turnPage();
  }

  private async turnPage(): Promise<void> {
    const wanted = () => currentRoute() ?? this.firstQuestion;
    const route = wanted();
    if (route) await route.load();
    const left = this.page;
    if (route !== wanted() || left?.route === route) return;

    closeDialogs();
    forgetAnnouncements();
    if (left?.route) {
      this.kept.set(left.route, { ...left, focused: document.activeElement, scrolled: scrollY });
    }
    this.page = (route && this.kept.get(route)) ?? this.newPage(route, left === null);
    this.replaceChildren(this.page.main);
    scrollTo(0, this.page.scrolled ?? 0);
    if (this.page.focused instanceof HTMLElement) this.page.focused.focus({ preventScroll: true });
  }

  /** What the boot says of unfinished games and sittings holds only for the first screen. */
  private newPage(route: Route | null, isFirst: boolean): Page {
    const main = document.createElement('main');
    const { unfinished = null, sittings = null } = isFirst ? boot() : {};
    const menu = html`<menu-screen .unfinished=${unfinished} .sittings=${sittings}></menu-screen>`;
    render(route?.content ?? menu, main);
    return { route, main };
  }
}
