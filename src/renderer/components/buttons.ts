import { html, nothing, type TemplateResult } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { createElement, type IconNode } from 'lucide';

type OnClick = (event: MouseEvent) => unknown;

export const icon = (shape: IconNode) =>
  guard([shape], () => createElement(shape, { class: 'icon', 'aria-hidden': 'true' }));

export function button(
  label: string,
  onClick: OnClick,
  {
    look = 'plain',
    shape,
  }: { look?: 'primary' | 'plain' | 'quiet' | 'link'; shape?: IconNode } = {},
): TemplateResult {
  return html`<button type="button" class="button ${look}" @click=${onClick}>
    ${shape ? icon(shape) : nothing}${label}
  </button>`;
}

/** Disabled, it keeps the focus: the press that disables it is often its own. */
export function iconButton(
  shape: IconNode,
  label: string,
  onClick: OnClick,
  disabled = false,
): TemplateResult {
  return html`<button
    type="button"
    class="icon-button"
    aria-label=${label}
    title=${label}
    aria-disabled=${disabled ? 'true' : nothing}
    @click=${disabled ? nothing : onClick}
  >
    ${icon(shape)}
  </button>`;
}

export interface Card {
  name: string;
  detail: string;
  shape: IconNode;
  look?: 'primary';
  /** A sign at its end. The detail must say the same in words. */
  badge?: unknown;
  onClick: OnClick;
}

/** A large button: its name, then a line about it. */
export function card({ name, detail, shape, look, badge, onClick }: Card): TemplateResult {
  return html`<button type="button" class="card ${look ?? ''}" @click=${onClick}>
    ${icon(shape)}
    <span><strong>${name}</strong> <small>${detail}</small></span>
    ${badge ? html`<span class="badge" aria-hidden="true">${badge}</span>` : nothing}
  </button>`;
}

/** A button that shows a word length as so many small tiles. */
export function lengthCard(length: number, onClick: OnClick, detail?: string): TemplateResult {
  return html`<button type="button" class="length-card" @click=${onClick}>
    <span><strong>${length}</strong> letras</span>
    <span class="pips" aria-hidden="true">${Array.from({ length }, () => html`<i></i>`)}</span>
    ${detail ? html`<small>${detail}</small>` : nothing}
  </button>`;
}

export function tabs<Key extends string>(
  label: string,
  names: Record<Key, string>,
  current: Key,
  onChoose: (key: Key) => void,
): TemplateResult {
  return html`<nav class="tabs" aria-label=${label}>
    ${(Object.keys(names) as Key[]).map(
      (key) =>
        html`<button type="button" aria-current=${key === current} @click=${() => onChoose(key)}>
          ${names[key]}
        </button>`,
    )}
  </nav>`;
}
