import { html, nothing, type TemplateResult } from 'lit';
import { Copy, RotateCcw } from 'lucide';
import { tidyText } from '../../core/lists/entries';
import { scoreOf } from '../../core/lists/standing';
import { button } from '../components/buttons';
import { alertLine, type Message } from '../components/forms/fields';
import { resultsTable, scoreBanner } from '../components/list-results';
import { resultText, retryText, scoreText } from '../text/lists';
import { sharedList } from './page-data';
import { GAMES } from './page-games';
import { nameField } from './page-welcome';
import { standingIn } from './progress';
import type { Progress } from './progress-schema';

interface Summary {
  progress: Progress;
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

/** What is handed in is the first attempt. Later rounds follow it, and never take its place. */
function handedIn(progress: Progress): string {
  const rounds = [...progress.earlier, progress.round]
    .filter(({ repeats }) => repeats === undefined)
    .map((round) => ({ game: GAMES.get(round.game)?.name ?? '', ...standingIn(progress, round) }))
    .filter(({ left }) => left.length === 0);
  const [first, ...later] = rounds;
  if (!first) return '';
  return [
    resultText(`${sharedList.name} (${first.game})`, tidyText(progress.name), first.results),
    ...later.map(
      ({ game, results }, index) => `Ronda ${index + 2} (${game}): ${scoreText(scoreOf(results))}`,
    ),
  ].join('\n');
}

export function pageSummary(summary: Summary): TemplateResult {
  const { progress, message, say, onName, onRetry, onLeave } = summary;
  const [standing, text] = [standingIn(progress), handedIn(progress)];
  const { results, toRepeat } = standing;
  return html`<div class="screen">
    <header class="top-bar">
      <h1 tabindex="-1">
        Resumen <small><bdi>${sharedList.name}</bdi></small>
      </h1>
    </header>
    ${scoreBanner(standing)} ${nameField(progress.name, onName)}
    <label class="field">
      <span>Tu resultado</span>
      <textarea readonly rows="5" .value=${text}></textarea>
    </label>
    <div class="button-row">
      ${button('Copiar el resultado', () => copy(text).then(say), { look: 'primary', shape: Copy })}
      ${toRepeat > 0 ? button(retryText(toRepeat), onRetry, { shape: RotateCcw }) : nothing}
      ${button('Inicio', onLeave)}
    </div>
    ${alertLine(message)} ${resultsTable(results)}
  </div>`;
}
