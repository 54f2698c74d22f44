import { html, nothing } from 'lit';
import type { Entry } from '../../../../core/words/entry';
import { fold } from '../../../../core/words/letters';
import { tildeRules, type TildeRule } from '../../../../core/words/stress';
import { capitalized } from '../../../text/format';

/** «en vocal», «en n», «en ps». */
function endingOf(word: string): string {
  const [ending] = /[^aeiou]s$|[^aeiou]$/.exec(fold(word)) ?? ['vocal'];
  return `en ${ending}`;
}

export function ruleText(rule: TildeRule, word: string): string {
  switch (rule) {
    case 'aguda':
      return `la fuerza cae en la última sílaba, y lleva tilde porque termina ${endingOf(word)}.`;
    case 'llana':
      return `la fuerza cae en la penúltima sílaba, y lleva tilde porque termina ${endingOf(word)}, y no en vocal ni en vocal con n o s.`;
    case 'esdrújula':
      return 'la fuerza cae en la antepenúltima sílaba. Todas las esdrújulas llevan tilde.';
    case 'hiato':
      return `la ${word.includes('ú') ? 'u' : 'i'} suena con fuerza y se separa de la vocal vecina. Así siempre lleva tilde, acabe como acabe la palabra.`;
    case 'diéresis':
      return 'los dos puntos avisan de que la u suena entre la g y la e o la i.';
  }
}

/** Why the word is written as it is. */
export function tildeLesson(entry: Entry | null) {
  if (!entry?.syllables) return nothing;
  const { parts, stressed } = entry.syllables;
  const syllables = parts.map(
    (part, at) => html`${at > 0 ? '·' : ''}${at === stressed ? html`<mark>${part}</mark>` : part}`,
  );
  return html`<div class="tilde-lesson">
    <p class="split">${syllables}</p>
    ${tildeRules(entry.syllables).map(
      (rule) => html`<p><b>${capitalized(rule)}:</b> ${ruleText(rule, entry.word)}</p>`,
    )}
  </div>`;
}
