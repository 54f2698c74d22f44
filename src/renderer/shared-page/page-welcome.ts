import { html, nothing, type TemplateResult } from 'lit';
import { Play } from 'lucide';
import { numberInRound, scoreOf } from '../../core/lists/standing';
import { card } from '../components/buttons';
import { form, segmented, textField, toggle } from '../components/forms/fields';
import { logo } from '../components/logo';
import { smallRow } from '../components/board/tiles';
import { counted } from '../text/format';
import { placeText, scoreText, skippedText } from '../text/lists';
import { sharedList } from './page-data';
import { ENTRIES, entriesFor, GAMES } from './page-games';
import { standingIn } from './progress';
import type { Progress } from './progress-schema';

const NAME_LENGTH = 60;

export const nameField = (name: string, onInput: (name: string) => void) =>
  textField('Tu nombre', name, NAME_LENGTH, onInput);

export interface Choices {
  name: string;
  game: string;
  colourBlind: boolean;
}

interface Welcome {
  choices: Choices;
  /** That of the name in the field, and that of all who have played in this browser. */
  own: Progress | undefined;
  everyone: Progress[];
  onChange(choices: Partial<Choices>): void;
  onBegin(): void;
  onResume(progress: Progress): void;
}

/** Nobody is shown another's result. A round begun with no name goes to whoever gives one. */
function offeredTo({ choices, own, everyone }: Welcome): Progress[] {
  const begun = everyone.filter((progress) => standingIn(progress).left.length > 0);
  if (choices.name.trim()) return own ? [own] : begun.filter(({ name }) => name === '');
  return everyone.filter((progress) => progress.name === '' || begun.includes(progress));
}

function resumeCard(progress: Progress, onResume: Welcome['onResume']): TemplateResult {
  const { played, left, results } = standingIn(progress);
  const number = numberInRound({ played, left }, GAMES.get(progress.round.game)?.lists);
  const place = number ? placeText({ number, total: played + left.length }) : 'a medias';
  return card({
    name: left.length > 0 ? 'Continuar' : 'Ver el resumen',
    detail: `${progress.name || 'Sin nombre'} · ${left.length > 0 ? place : scoreText(scoreOf(results))}`,
    shape: Play,
    look: 'primary',
    onClick: () => onResume(progress),
  });
}

export function pageWelcome(welcome: Welcome): TemplateResult {
  const { choices, own, everyone, onChange, onBegin, onResume } = welcome;
  const offered = offeredTo(welcome);
  const game = GAMES.get(choices.game);
  const limit = game && skippedText(game.takes, entriesFor(choices.game).length, ENTRIES.length);
  const options = [...GAMES].map(([key, { name }]) => [key, name] as const);
  return html`<div class="screen page-welcome">
    <header class="stack">
      ${logo()}
      <h1 tabindex="-1">
        <bdi>${sharedList.name}</bdi> <small>${counted(ENTRIES.length, 'palabra')}</small>
      </h1>
    </header>
    ${offered.map((progress) => resumeCard(progress, onResume))}
    <section class="panel">
      ${form(
        onBegin,
        html`${nameField(choices.name, (name) => onChange({ name }))}
          ${everyone.length > offered.length && !own ? html`<p class="fine-print">Si ya has jugado aquí, escribe el mismo nombre para ver lo tuyo.</p>` : nothing}
          ${segmented({ label: 'Juego', options, value: choices.game, onChange: (key) => onChange({ game: key }) })}
          ${limit ? html`<p class="fine-print">${limit}</p>` : nothing}
          <button type="submit" class="button ${offered.length > 0 ? 'plain' : 'primary'}">
            ${own ? 'Empezar de nuevo' : 'Empezar'}
          </button>`,
      )}
    </section>
    <section class="panel stack">
      ${smallRow({ word: 'color', marks: ['correct', 'absent', 'present', 'absent', 'absent'] })}
      <p class="fine-print">
        En este intento, la C está en su sitio, la L está en otra posición y las demás no están.
      </p>
      ${toggle('Modo daltónico', 'Otros colores, con formas.', choices.colourBlind, (colourBlind) => onChange({ colourBlind }))}
    </section>
  </div>`;
}
