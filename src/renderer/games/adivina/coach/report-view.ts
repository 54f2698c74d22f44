import { html, nothing, type TemplateResult } from 'lit';
import { CircleHelp } from 'lucide';
import type { Report } from '../../../../core/games/adivina/coach/report-words';
import { isSolved, type ScoredRow } from '../../../../core/tiles/scoring';
import { goTo } from '../../../platform/navigation';
import { iconButton } from '../../../components/buttons';
import { figures } from '../../../components/charts/charts';
import '../../../components/copy-button';
import { helpRoute } from '../../../screens/routes';
import { counted } from '../../../text/format';
import { COACH_HELP } from '../routes';
import { guessCard } from './guess-card';
import { wordLinks, type WordLinks } from './word-links';
import './analysis.css';

export const coachHelpButton = (): TemplateResult =>
  iconButton(CircleHelp, 'Qué son la habilidad y la suerte', () => goTo(helpRoute(COACH_HELP)));

function gameColumn(title: string, rows: readonly ScoredRow[], links: WordLinks): TemplateResult {
  return html`<div class="game-column">
    <h3>
      ${title}
      <small>${rows.some(isSolved) ? counted(rows.length, 'intento') : 'sin acertar'}</small>
    </h3>
    ${rows.map(links.row)}
  </div>`;
}

/** `result` is the game's shared text, to which the grades are added. */
export function reportView(report: Report, result: string, action: unknown): TemplateResult {
  const { guesses, skill, luck, coachGame, anyForm } = report;
  const links = wordLinks(report);
  const grades =
    skill === null || luck === null
      ? html`<p class="empty">No llegaste a probar ninguna palabra.</p>`
      : html`${figures([
            ['Habilidad', String(skill)],
            ['Suerte', String(luck)],
            [guesses.length === 1 ? 'Intento' : 'Intentos', String(guesses.length)],
          ])}
          <copy-button
            label="Compartir con las notas"
            .text=${`${result}\nHabilidad ${skill} · Suerte ${luck}`}
          ></copy-button>`;
  return html`<div class="columns with-aside report">
    <div class="stack">
      <div class="panel stack verdict">
        <p>La palabra era ${links.word(report.secret)}</p>
        ${grades}
        ${
          anyForm
            ? html`<p class="fine-print">
                Es una forma de otra palabra, así que también cuentan como posibles los plurales y
                los verbos conjugados.
              </p>`
            : nothing
        }
      </div>
      <section class="panel stack rivals">
        <h2>Frente al entrenador</h2>
        <div class="games">
          ${gameColumn('Tú', guesses, links)} ${gameColumn('Entrenador', coachGame, links)}
        </div>
        ${
          guesses.some(({ told }) => told.length > 0)
            ? html`<p class="fine-print">El entrenador ha jugado con tus mismas pistas.</p>`
            : nothing
        }
      </section>
    </div>
    <div class="stack">${guesses.map((_, index) => guessCard(report, index, links))} ${action}</div>
  </div>`;
}
