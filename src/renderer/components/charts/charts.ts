import { html, svg, type TemplateResult } from 'lit';

export interface Bar {
  label: string;
  /** From 0 to 1. */
  share: number;
  text: string;
  strong?: boolean;
}

export function barChart(bars: readonly Bar[]): TemplateResult {
  return html`<ul class="bars">
    ${bars.map(
      ({ label, share, text, strong }) =>
        html`<li>
          <span>${label}</span>
          <span class="track"
            ><i class=${strong ? 'strong' : ''} .style=${`width: ${share * 100}%`}></i
          ></span>
          <b>${text}</b>
        </li>`,
    )}
  </ul>`;
}

export function figures(items: readonly (readonly [string, string])[]): TemplateResult {
  return html`<dl class="figures">
    ${items.map(
      ([name, value]) =>
        html`<div>
          <dt>${name}</dt>
          <dd>${value}</dd>
        </div>`,
    )}
  </dl>`;
}

export interface Rank {
  label: unknown;
  score: string;
  /** Only where ties share one. */
  place?: number;
}

export function rankingList(entries: readonly Rank[]): TemplateResult {
  return html`<ol class="ranking">
    ${entries.map(
      ({ label, score, place }, index) =>
        html`<li value=${place ?? index + 1}>
          <p><span>${label}</span> <b>${score}</b></p>
        </li>`,
    )}
  </ol>`;
}

const PLOT = { left: 26, right: 392, top: 8, bottom: 102 };

/** Values from 0 to `top`, evenly spaced. */
export function lineChart(
  values: readonly number[],
  description: string,
  top = 99,
): TemplateResult {
  const y = (value: number) => PLOT.bottom - (value / top) * (PLOT.bottom - PLOT.top);
  const x = (index: number) =>
    PLOT.left + (values.length > 1 ? index / (values.length - 1) : 0.5) * (PLOT.right - PLOT.left);
  return html`<svg class="line-chart" viewBox="0 0 400 110" role="img" aria-label=${description}>
    ${[0, Math.round(top / 2), top].map(
      (level) => svg`<line x1=${PLOT.left} x2=${PLOT.right} y1=${y(level)} y2=${y(level)} />
        <text x=${PLOT.left - 8} y=${y(level) + 3}>${level}</text>`,
    )}
    <polyline points=${values.map((value, index) => `${x(index)},${y(value)}`).join(' ')} />
    ${values.map((value, index) => svg`<circle cx=${x(index)} cy=${y(value)} r="2.6" />`)}
  </svg>`;
}
