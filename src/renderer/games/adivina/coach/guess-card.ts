import { html, nothing, type TemplateResult } from 'lit';
import { GraduationCap, Info, Lightbulb, TriangleAlert, type IconNode } from 'lucide';
import type { Report } from '../../../../core/games/adivina/coach/report-words';
import type { Told } from '../../../../core/solver/clues';
import { TOP_GRADE } from '../../../../core/solver/grades';
import type { GuessReport, PossibleWords } from '../../../../core/solver/report';
import { isSolved } from '../../../../core/tiles/scoring';
import { icon } from '../../../components/buttons';
import { barChart } from '../../../components/charts/charts';
import { formatNumber } from '../../../text/format';
import { hintText, possibleText } from '../../../text/knowledge';
import { adviceText, isSlip, reasonText } from './reason-text';
import type { WordLinks } from './word-links';

/** So few words are shown without being asked for. */
const AT_A_GLANCE = 6;

const remark = (shape: IconNode, content: unknown, look = '') =>
  html`<p class="remark ${look}">${icon(shape)}<span>${content}</span></p>`;

const toldText = (told: Told) =>
  told.kind === 'definition' ? 'Tenías la definición.' : hintText(told);

function narrowing(guess: GuessReport): string {
  const { before, after } = guess;
  const had = `Había ${possibleText(before.all)}`;
  const usual =
    before.everyday > 0 && before.everyday < before.all
      ? ` (${formatNumber(before.everyday)} de uso común)`
      : '';
  if (isSolved(guess)) return `${had}${usual} y acertaste.`;
  return `${had}${usual} y ${after.all === 1 ? 'quedó' : 'quedaron'} ${formatNumber(after.all)}.`;
}

function wordList(verb: [one: string, many: string], { words }: PossibleWords, links: WordLinks) {
  if (!words?.length) return nothing;
  const items = (isEveryday: boolean) =>
    words
      .filter((word) => word.isEveryday === isEveryday)
      .sort((a, b) => a.word.localeCompare(b.word, 'es'))
      .map(({ word }) => html`<li>${links.word(word)}</li>`);
  const [usual, unusual] = [items(true), items(false)];
  const summary = words.length === 1 ? `La que ${verb[0]}` : `Las ${words.length} que ${verb[1]}`;
  return html`<details class="possible" ?open=${words.length <= AT_A_GLANCE}>
    <summary>${summary}</summary>
    ${
      usual.length > 0
        ? html`<ul>
            ${usual}
          </ul>`
        : nothing
    }
    ${
      unusual.length > 0
        ? html`<div class="unusual">
            <span>Menos ${unusual.length === 1 ? 'probable' : 'probables'}:</span>
            <ul>
              ${unusual}
            </ul>
          </div>`
        : nothing
    }
  </details>`;
}

export function guessCard(report: Report, index: number, links: WordLinks): TemplateResult | null {
  const guess = report.guesses[index];
  if (!guess) return null;
  const { before, after, told } = guess;
  const words = (label: string, { all }: PossibleWords) => ({
    label,
    share: all / before.all,
    text: formatNumber(all),
  });
  const grade = (label: string, value: number) => ({
    label,
    share: value / TOP_GRADE,
    text: String(value),
    strong: true,
  });
  const reason = links.sentence(reasonText(guess, report.inflections[guess.word]));
  const advice = adviceText(guess);
  const isFreshList = before.all !== report.guesses[index - 1]?.after.all && before.all > 1;
  return html`<section class="panel stack guess" aria-label="Intento ${index + 1}">
    <div class="guess-head">
      <h2>Intento ${index + 1}</h2>
      ${links.row(guess)}
    </div>
    ${told.length > 0 ? remark(Lightbulb, told.map(toldText).join(' ')) : nothing}
    <div class="pair">
      ${barChart([grade('Habilidad', guess.skill), grade('Suerte', guess.luck)])}
      ${barChart([words('Antes', before), words('Después', after)])}
    </div>
    ${isSlip(guess) ? remark(TriangleAlert, reason, 'slip') : remark(Info, reason)}
    ${advice.length > 0 ? remark(GraduationCap, links.sentence(advice)) : nothing}
    <p class="narrowing">${narrowing(guess)}</p>
    ${isFreshList ? wordList(['había', 'había'], before, links) : nothing}
    ${isSolved(guess) ? nothing : wordList(['quedó', 'quedaron'], after, links)}
  </section>`;
}
