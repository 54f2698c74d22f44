import { html, nothing } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { keepAsking } from '../platform/query';
import { card, type Card } from './buttons';
import { LightElement } from './light-element';

export type MenuSection = 'today' | 'games' | 'learning';

export interface MenuStatus extends Partial<Pick<Card, 'detail' | 'badge'>> {
  /** A button of its own, over the card's icon. */
  shortcut?: { label: string; onClick: () => unknown };
}

export interface MenuCard extends Card {
  /** `games`, unless it says otherwise. */
  section?: MenuSection;
  /** What only the history can tell. It takes the detail's place on arriving, unless it is null. */
  status?: () => Promise<MenuStatus | null>;
}

/** A page is idle before its first paint too, and that paint needs the main process. */
const painted = new Promise<void>((resolve) => {
  new PerformanceObserver((paints) => {
    if (paints.getEntriesByName('first-contentful-paint').length > 0) resolve();
  }).observe({ type: 'paint', buffered: true });
});

async function idle(): Promise<void> {
  await painted;
  await new Promise((resolve) => requestIdleCallback(resolve, { timeout: 300 }));
}

/** Drawn at once, and no larger once its status comes. */
@customElement('menu-card')
export class MenuCardElement extends LightElement {
  @property({ attribute: false }) card!: MenuCard;

  private readonly status = keepAsking(
    this,
    () => this.card.status,
    async (ask) => ask && idle().then(ask),
  );

  override render() {
    const { shortcut, ...status } = this.status.value ?? {};
    return html`${card({ ...this.card, ...status })}
    ${shortcut ? html`<button type="button" class="badge" @click=${shortcut.onClick}>${shortcut.label}</button>` : nothing}`;
  }
}
