import { html, nothing, type TemplateResult } from 'lit';
import { Copy, RotateCcw } from 'lucide';
import { tidyText } from '../../core/lists/entries';
import { missedWords } from '../../core/lists/list-round';
import { button } from '../components/buttons';
import { alertLine, type Message } from '../components/forms/fields';
import { resultsTable, scoreBanner } from '../components/list-results';
import { resultText, retryText, scoreText } from '../text/lists';
import { sharedList } from './page-data';
import { nameField } from './page-welcome';
import type { Progress } from './progress';

interface Summary {
  progress: Progress;
  gameName: string;
  message: Message | null;
  say(message: Message): void;
  onName(name: string): void;
  onRetry(): void;
  onLeave(): void;
}

async function copy(text: string): Promise<Message> {
  try {
    await navigator.clipboard.writeText(text);
    return { text: 'Copiado. Pégalo donde tengas que entregarlo.', isGood: true };
  } catch {
    document.querySelector('textarea')?.select();
    return { text: 'El navegador no deja copiarlo con el botón: copia el texto seleccionado.' };
  }
}

/** The result to hand in is always that of the whole list. */
export function pageSummary({
  progress,
  gameName,
  message,
  say,
  onName,
  onRetry,
  onLeave,
}: Summary): TemplateResult {
  const { name, results, firstResults } = progress;
  const score = resultText(
    `${sharedList.name} (${gameName})`,
    tidyText(name),
    firstResults ?? results,
  );
  const text = firstResults ? `${score}\nAl repetir las falladas: ${scoreText(results)}` : score;
  const missed = missedWords(results).length;
  return html`<div class="screen">
    <header class="top-bar">
      <h1 tabindex="-1">
        Resumen <small><bdi>${sharedList.name}</bdi></small>
      </h1>
    </header>
    ${scoreBanner(results)} ${nameField(name, onName)}
    <label class="field">
      <span>Tu resultado</span>
      <textarea readonly rows="5" .value=${text}></textarea>
    </label>
    <div class="button-row">
      ${button('Copiar el resultado', () => copy(text).then(say), { look: 'primary', shape: Copy })}
      ${missed > 0 ? button(retryText(missed), onRetry, { shape: RotateCcw }) : nothing}
      ${button('Inicio', onLeave)}
    </div>
    ${alertLine(message)} ${resultsTable(results)}
  </div>`;
}
