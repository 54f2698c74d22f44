import { html, nothing } from 'lit';
import { Lightbulb } from 'lucide';
import { button } from '../../../components/buttons';

/** A list's clue, or the way to ask for it while it is held back. */
export function listClue(clue: string | null, ask: (() => void) | null) {
  const content = ask ? button('Ver la pista', ask, { look: 'link', shape: Lightbulb }) : clue;
  return content ? html`<p class="hints list-clue">${content}</p>` : nothing;
}
