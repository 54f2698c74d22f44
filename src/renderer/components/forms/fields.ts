import { html, nothing, type TemplateResult } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { live } from 'lit/directives/live.js';

export const valueOf = (event: Event): string => (event.target as HTMLInputElement).value;

export interface Choice<Value> {
  label: string;
  options: readonly (readonly [Value, string])[];
  value: Value;
  onChange: (value: Value) => void;
}

/** Radio buttons that look like one segmented control. */
export function segmented<Value>({
  label,
  options,
  value,
  onChange,
}: Choice<Value>): TemplateResult {
  return html`<fieldset class="field">
    <legend>${label}</legend>
    <div class="segmented">
      ${options.map(
        ([option, name]) =>
          html`<label>
            <input
              type="radio"
              name=${label}
              .checked=${live(option === value)}
              @change=${() => onChange(option)}
            />
            <span>${name}</span>
          </label>`,
      )}
    </div>
  </fieldset>`;
}

export function dropdown<Value>({
  label,
  options,
  value,
  onChange,
}: Choice<Value>): TemplateResult {
  const choose = (event: Event) => {
    const option = options[Number(valueOf(event))];
    if (option) onChange(option[0]);
  };
  return html`<label class="field">
    <span>${label}</span>
    <select aria-label=${label} @change=${choose}>
      ${options.map(
        ([option, name], index) =>
          html`<option value=${index} .selected=${live(option === value)}>${name}</option>`,
      )}
    </select>
  </label>`;
}

export function toggle(
  name: string,
  detail: string,
  checked: boolean,
  onChange: (checked: boolean) => void,
): TemplateResult {
  return html`<label class="toggle">
    <span><strong>${name}</strong> <small>${detail}</small></span>
    <input type="checkbox" .checked=${live(checked)} @change=${() => onChange(!checked)} />
  </label>`;
}

export function textField(
  label: string,
  value: string,
  maxLength: number,
  onInput: (value: string) => void,
  suggestionsId?: string,
): TemplateResult {
  return html`<label class="field">
    <span>${label}</span>
    <input
      type="text"
      autocomplete="off"
      list=${suggestionsId ?? nothing}
      maxlength=${maxLength}
      .value=${live(value)}
      @input=${(event: Event) => onInput(valueOf(event))}
    />
  </label>`;
}

/** An object, so that the same words twice are two messages and are heard twice. */
export interface Message {
  text: string;
  /** Good news looks unlike a refusal. */
  isGood?: boolean;
}

export function alertLine(message: Message | null): TemplateResult {
  return html`<div class="alert ${message?.isGood ? 'good' : ''}" role="alert">
    ${message?.text ? keyed(message, html`<p>${message.text}</p>`) : nothing}
  </div>`;
}

export function form(onSubmit: () => unknown, content: unknown): TemplateResult {
  const submit = (event: Event) => {
    event.preventDefault();
    onSubmit();
  };
  return html`<form class="stack" novalidate @submit=${submit}>${content}</form>`;
}

export const submitButton = (label: string): TemplateResult =>
  html`<button type="submit" class="button primary">${label}</button>`;
