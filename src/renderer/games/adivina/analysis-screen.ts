import { html, nothing, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { CircleHelp, GraduationCap, TriangleAlert } from 'lucide';
import { isSolved } from '../../../core/tiles/scoring';
import type { Analysis, GuessReport } from '../../../core/solver/report';
import { icon, iconButton } from '../../components/buttons';
import { barChart, figures } from '../../components/charts';
import { Screen, topBar } from '../../components/screen';
import { smallRow } from '../../components/tiles';
import { goTo } from '../../app/navigation';
import { oversightsText } from './knowledge-text';
import { counted, formatNumber, quoted, upper } from '../../text/format';
import { queryGame } from '../../play/ask-game';
import { helpRoute } from '../../screens/routes';
import './analysis.css';
import { COACH_HELP } from './routes';

function narrowing(guess: GuessReport): string {
  const before = `Había ${counted(guess.before, 'palabra posible', 'palabras posibles')}`;
  if (isSolved(guess)) return `${before} y acertaste.`;
  const after = `${before} y ${guess.after === 1 ? 'quedó' : 'quedaron'} ${formatNumber(guess.after)}`;
  return guess.remaining?.length
    ? `${after}: ${guess.remaining.map(upper).join(', ')}.`
    : `${after}.`;
}

function advice({
  word,
  coachWord,
  before,
  expectedAfter,
  coachExpectedAfter,
}: GuessReport): string {
  if (word === coachWord) return 'El entrenador habría jugado lo mismo.';
  const choice = `El entrenador habría jugado ${quoted(coachWord)}`;
  if (before <= 2 || expectedAfter - coachExpectedAfter < 0.1) {
    return before === 1 ? `${choice}, la única posible.` : `${choice}.`;
  }
  return `${choice}, que de media deja ${counted(Math.round(coachExpectedAfter * 10) / 10, 'palabra')}; la tuya, ${formatNumber(expectedAfter)}.`;
}

function guessCard(guess: GuessReport, index: number, poolSize: number): TemplateResult {
  // Logarithmic, or every bar after the first would be a sliver.
  const words = (label: string, count: number) => ({
    label,
    share: Math.log(count + 1) / Math.log(poolSize + 1),
    text: formatNumber(count),
  });
  const score = (label: string, value: number) => ({
    label,
    share: value / 99,
    text: String(value),
    strong: true,
  });
  return html`<section class="panel stack guess">
    <div class="guess-head">
      <h2>Intento ${index + 1}</h2>
      ${smallRow(guess)}
    </div>
    <p>${narrowing(guess)}</p>
    <div class="pair">
      ${barChart([words('Antes', guess.before), words('Después', guess.after)])}
      ${barChart([score('Habilidad', guess.skill), score('Suerte', guess.luck)])}
    </div>
    ${
      guess.oversights.length > 0
        ? html`<p class="remark">
            ${icon(TriangleAlert)}<span
              ><b>Ya sabías esto de la palabra:</b>
              ${oversightsText(guess.oversights).join(' ')}</span
            >
          </p>`
        : nothing
    }
    <p class="remark">${icon(GraduationCap)}<span>${advice(guess)}</span></p>
  </section>`;
}

function gameColumn(title: string, rows: Analysis['coachGame']): TemplateResult {
  const last = rows.at(-1);
  return html`<div class="game-column">
    <h3>
      ${title}
      <small>${last && isSolved(last) ? counted(rows.length, 'intento') : 'sin acertar'}</small>
    </h3>
    ${rows.map(smallRow)}
  </div>`;
}

function report({ guesses, skill, luck, coachGame, pool }: Analysis): TemplateResult {
  return html`
    ${
      skill === null || luck === null
        ? html`<p class="empty">No llegaste a probar ninguna palabra.</p>`
        : figures([
            ['Habilidad', String(skill)],
            ['Suerte', String(luck)],
            [guesses.length === 1 ? 'Intento' : 'Intentos', String(guesses.length)],
          ])
    }
    ${
      pool === 'accepted'
        ? html`<p class="muted">
            Esta palabra no está entre las secretas del juego, así que cuentan como posibles todas
            las del diccionario.
          </p>`
        : nothing
    }
    ${guesses.map((guess, index) => guessCard(guess, index, guesses[0]?.before ?? 1))}
    <section class="panel stack">
      <h2>Frente al entrenador</h2>
      <div class="games">${gameColumn('Tú', guesses)} ${gameColumn('Entrenador', coachGame)}</div>
    </section>
  `;
}

@customElement('analysis-screen')
export class AnalysisScreen extends Screen {
  @property() gameId = '';
  private readonly analysis = queryGame(this, 'adivina', 'analysis', () => this.gameId);

  override render() {
    const help = iconButton(CircleHelp, 'Qué son la habilidad y la suerte', () =>
      goTo(helpRoute(COACH_HELP)),
    );
    const failed = () => html`<p class="empty">No se ha podido analizar esta partida.</p>`;
    return html`${topBar('Análisis de la partida', help)}
    ${this.analysis.render({
      pending: () => html`<p class="empty">Analizando…</p>`,
      complete: (analysis) => (analysis ? report(analysis) : failed()),
      error: failed,
    })}`;
  }
}
