import { html } from 'lit';
import { GAP } from '../../../core/asking/gaps';
import './asking.css';

const gap = html`<span class="word-gap" role="img" aria-label="hueco"></span>`;

/** A prompt's text, with a line for each gap. */
export const gappedText = (text: string) =>
  text.split(GAP).map((part, index) => (index === 0 ? part : html`${gap}${part}`));
