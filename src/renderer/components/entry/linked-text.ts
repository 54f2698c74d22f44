import { html } from 'lit';
import type { Span } from '../../../core/words/linked-entry';

export type Follow = (word: string) => void;

const STEPS: Partial<Record<string, number>> = { ArrowLeft: -1, ArrowRight: 1 };

function stepAlong(event: KeyboardEvent): void {
  const step = STEPS[event.key];
  const link = event.currentTarget as HTMLElement;
  const links = [...(link.parentElement?.querySelectorAll('a') ?? [])];
  if (step) links[links.findIndex((other) => other === link) + step]?.focus();
}

/** A sentence is one stop for Tab, and the arrows go along its links. */
export function linkedText(spans: Span[], follow: Follow): unknown[] {
  const first = spans.findIndex(({ leadsTo }) => leadsTo);
  return spans.map(({ text, leadsTo }, index) => {
    if (!leadsTo) return text;
    const open = (event: Event) => {
      event.preventDefault();
      follow(leadsTo);
    };
    // prettier-ignore
    return html`<a href="#" draggable="false" tabindex=${index === first ? 0 : -1} @click=${open} @keydown=${stepAlong}>${text}</a>`;
  });
}
