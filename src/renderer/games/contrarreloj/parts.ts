import { html, nothing } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import { Timer } from 'lucide';
import { RUN_LIMITS, type RunLimit } from '../../../core/games/contrarreloj/limits';
import type { RunStats } from '../../../core/games/contrarreloj/stats';
import type { RunKind } from '../../../core/games/contrarreloj/types';
import { scoreRows } from '../../../core/tiles/scoring';
import { WORD_LENGTHS } from '../../../core/words/lexicon';
import { settings } from '../../platform/settings';
import { icon } from '../../components/buttons';
import { figures, rankingList } from '../../components/charts/charts';
import { segmented } from '../../components/forms/fields';
import { LightElement } from '../../components/light-element';
import { statsPanel } from '../../components/charts/stats-parts';
import { smallRow } from '../../components/board/tiles';
import { levelField } from '../../components/forms/word-choice';
import { queryGame } from '../../play/ask-game';
import { startGame } from '../../play/start-game';
import { StartForm } from '../../screens/variants/start-form';
import type { VariantParts } from '../../play/variant';
import { counted, formatDay, formatNumber } from '../../text/format';
import './contrarreloj.css';
import { minutesText } from './text';

const limitField = (value: RunLimit, onChange: (limit: RunLimit) => void) =>
  segmented({
    label: 'Tiempo',
    options: RUN_LIMITS.map((limit) => [limit, minutesText(limit)] as const),
    value,
    onChange,
  });

@customElement('run-start')
export class RunStart extends StartForm {
  @state() private limit: RunLimit = 180;

  protected override ownOptions() {
    return limitField(this.limit, (limit) => (this.limit = limit));
  }

  protected start() {
    return startGame({ game: 'contrarreloj', length: this.length, limit: this.limit });
  }
}

function results({ runs, solved, best }: RunStats) {
  if (runs === 0) return html`<p class="empty">Aún no has terminado ninguna partida así.</p>`;
  const ranking = best.map((run) => ({
    label: formatDay(run.day),
    score: counted(run.solved, 'palabra'),
  }));
  return html`${figures([
    ['Partidas', formatNumber(runs)],
    ['Récord', formatNumber(best[0]?.solved ?? 0)],
    ['Palabras acertadas', formatNumber(solved)],
    ['Media por partida', formatNumber(solved / runs)],
  ])}
  ${best.length > 0 ? statsPanel('Mejores partidas', rankingList(ranking)) : nothing}`;
}

@customElement('run-stats')
export class RunStatsPanel extends LightElement {
  @state() private kind: RunKind = { length: 5, limit: 180, level: settings().wordLevel };
  private readonly stats = queryGame(this, 'contrarreloj', 'stats', () => this.kind);

  override render() {
    const { kind } = this;
    return html`<div class="pair">
        ${segmented({
          label: 'Letras',
          options: WORD_LENGTHS.map((length) => [length, String(length)] as const),
          value: kind.length,
          onChange: (length) => (this.kind = { ...kind, length }),
        })}
        ${limitField(kind.limit, (limit) => (this.kind = { ...kind, limit }))}
      </div>
      ${levelField(kind.level, (level) => (this.kind = { ...kind, level }))}
      ${this.stats.value ? results(this.stats.value) : nothing}`;
  }
}

export const parts: VariantParts = {
  picture: html`<span class="run-clock">${icon(Timer)}2:59</span>
    ${['playa', 'reloj'].flatMap((word) => scoreRows(word, [word])).map(smallRow)}`,
  start: html`<run-start></run-start>`,
  statistics: html`<run-stats class="stack"></run-stats>`,
};
