import { html } from 'lit';

/** An item for the list of keys in a game's help. */
export const SPANISH_KEYS_HELP = html`<li>
  Si tu teclado no es español, <kbd>;</kbd> escribe la Ñ; <kbd>'</kbd> y después una vocal, la
  tilde; <kbd>"</kbd> y después la U, la Ü.
</li>`;
