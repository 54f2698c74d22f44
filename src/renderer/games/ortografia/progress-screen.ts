import { html, nothing } from 'lit';
import { customElement } from 'lit/decorators.js';
import { Play } from 'lucide';
import { GROUPS } from '../../../core/spelling/doubts';
import type { RuleProgress, Standing } from '../../../core/spelling/mastery';
import type { Rule } from '../../../core/spelling/rules/rule';
import { iconButton } from '../../components/buttons';
import { figures } from '../../components/charts/charts';
import { LightElement } from '../../components/light-element';
import { Screen, topBar } from '../../components/screen';
import { queryGame } from '../../play/ask-game';
import { startGame } from '../../play/start-game';
import { formatNumber } from '../../text/format';
import { GROUP_NAMES } from '../../text/spelling';
import './progress.css';
import { WEAK_POINTS } from './text';

type Row = Rule & RuleProgress & { count: number };

const STANDINGS: Record<Standing, string> = {
  weak: 'Punto débil',
  practising: 'Practicando',
  mastered: 'Dominada',
  new: 'Sin practicar',
};

const practise = (rule: string) =>
  startGame({ game: 'ortografia', source: { kind: 'rule', rule, level: null }, isDictated: false });

const ruleRow = ({ id, name, text, examples, standing, right, asked, count }: Row) =>
  html`<li>
    <div>
      <p>
        <strong>${name}</strong>
        <span class="tag ${standing}"
          >${STANDINGS[standing]}${asked > 0 ? ` · ${right} de ${asked}` : ''}</span
        >
      </p>
      <p>${text} <i>${examples.replaceAll(' ', ', ')}.</i></p>
    </div>
    ${count > 0 ? iconButton(Play, `Practicar «${name}»`, () => practise(id)) : nothing}
  </li>`;

const ruleList = (rows: Row[]) =>
  html`<ul class="spelling-rules">
    ${rows.map(ruleRow)}
  </ul>`;

const having = (standing: Standing, rows: Row[]) => rows.filter((row) => row.standing === standing);

const groupPanel = (name: string, rows: Row[]) =>
  html`<details class="panel spelling-group">
    <summary>
      <strong>${name}</strong>
      <small>Dominas ${having('mastered', rows).length} de ${rows.length}</small>
      <span class="spelling-meter" aria-hidden="true"
        >${rows.map(({ standing }) => html`<i class=${standing}></i>`)}</span
      >
    </summary>
    ${ruleList(rows)}
  </details>`;

@customElement('spelling-progress')
export class SpellingProgress extends LightElement {
  private readonly progress = queryGame(this, 'ortografia', 'progress', () => null);

  override render() {
    if (!this.progress.value) return nothing;
    const { asked, right, rules } = this.progress.value;
    const weak = having('weak', rules);
    return html`${figures([
      ['Palabras', formatNumber(asked)],
      ['A la primera', formatNumber(right)],
      ['Reglas dominadas', formatNumber(having('mastered', rules).length)],
      ['Puntos débiles', formatNumber(weak.length)],
    ])}
    ${
      weak.length > 0
        ? html`<section class="panel">
            <h2>${WEAK_POINTS}</h2>
            ${ruleList(weak)}
          </section>`
        : nothing
    }
    ${GROUPS.map((group) =>
      groupPanel(
        GROUP_NAMES[group],
        rules.filter((rule) => rule.group === group),
      ),
    )}`;
  }
}

@customElement('spelling-progress-screen')
export class SpellingProgressScreen extends Screen {
  override render() {
    return html`${topBar('Mis reglas')}<spelling-progress class="stack"></spelling-progress>`;
  }
}
