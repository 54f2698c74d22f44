import { html, nothing, type TemplateResult } from 'lit';
import { Play } from 'lucide';
import { card } from '../components/buttons';
import { form, segmented, textField, toggle } from '../components/forms/fields';
import { logo } from '../components/logo';
import { smallRow } from '../components/board/tiles';
import { counted } from '../text/format';
import { skippedText } from '../text/lists';
import { sharedList } from './page-data';
import { countFor, ENTRIES, GAMES } from './page-games';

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
  /** How the round in the browser stands. */
  standing: { name: string; detail: string } | null;
  onChange(choices: Partial<Choices>): void;
  onBegin(): void;
  onResume(): void;
}

export function pageWelcome({
  choices,
  standing,
  onChange,
  onBegin,
  onResume,
}: Welcome): TemplateResult {
  const game = GAMES.get(choices.game);
  const limit = game && skippedText(game.takes, countFor(game), ENTRIES.length);
  const options = [...GAMES].map(([key, { name }]) => [key, name] as const);
  return html`<div class="screen page-welcome">
    <header class="stack">
      ${logo()}
      <h1 tabindex="-1">
        <bdi>${sharedList.name}</bdi> <small>${counted(ENTRIES.length, 'palabra')}</small>
      </h1>
    </header>
    ${standing ? card({ ...standing, shape: Play, look: 'primary', onClick: onResume }) : nothing}
    <section class="panel">
      ${form(
        onBegin,
        html`${nameField(choices.name, (name) => onChange({ name }))}
          ${segmented({ label: 'Juego', options, value: choices.game, onChange: (key) => onChange({ game: key }) })}
          ${limit ? html`<p class="fine-print">${limit}</p>` : nothing}
          <button type="submit" class="button ${standing ? 'plain' : 'primary'}">
            ${standing ? 'Empezar de nuevo' : 'Empezar'}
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
