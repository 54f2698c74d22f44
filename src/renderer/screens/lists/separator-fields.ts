import { html, nothing, type TemplateResult } from 'lit';
import { LONGEST_SEPARATOR, type Cut, type Literal } from '../../../core/lists/reading/preview';
import { dropdown, textField, toggle } from '../../components/forms/fields';
import type { SourceReader } from './source-reader';

type Names<Value> = (readonly [Value, string])[];

const FIELDS: Names<Cut['fields']> = [
  ['=\t', 'Tabulador'],
  ['=,', 'Coma'],
  ['=;', 'Punto y coma'],
  ['typed', 'Dos puntos, guion o igual'],
  ['spaces', 'Varios espacios'],
  ['brackets', 'Paréntesis'],
  ['language', 'Cambio de idioma'],
  ['none', 'Nada, o un salto de línea'],
];

const CARDS: Names<Cut['cards']> = [
  ['line', 'Una por línea'],
  ['paragraph', 'Una por párrafo'],
  ['pairs', 'Cada dos líneas o celdas'],
  ['cells', 'Una por celda, sin pista'],
  ['columns', 'Una por columna'],
  ['=;', 'Tras cada punto y coma'],
];

/** What «Otro» starts as, and goes back to when its field is emptied. */
const OWN: Literal = '=\u2063';

function separatorField<Value extends string>(
  labels: { choice: string; own: string },
  names: Names<Value>,
  chosen: Value | undefined,
  found: Value | undefined,
  onChange: (value: Value | undefined) => void,
): TemplateResult {
  const nameOf = (value: Value) => names.find(([known]) => known === value)?.[1];
  const guess =
    found && !chosen ? ` (${nameOf(found)?.toLowerCase() ?? `«${found.slice(1)}»`})` : '';
  // Its field stays while a separator that starts with a listed one is typed: «;;».
  const isTyping = document.activeElement
    ?.closest('.own-separator')
    ?.textContent.includes(labels.own);
  const isOwn = chosen !== undefined && (!nameOf(chosen) || isTyping);
  const type = (text: string) => onChange((text ? `=${text}` : OWN) as Value);
  return html`<div class="stack">
    ${dropdown<Value | undefined>({
      label: labels.choice,
      options: [[undefined, `Automático${guess}`], ...names, [OWN as Value, 'Otro signo']],
      value: isOwn ? (OWN as Value) : chosen,
      onChange,
    })}
    ${isOwn ? html`<div class="own-separator">${textField(labels.own, chosen === OWN ? '' : chosen.slice(1), LONGEST_SEPARATOR, type)}</div>` : nothing}
  </div>`;
}

/** The teacher can always say how a text is cut. */
export function separatorFields(reader: SourceReader) {
  const { choices, preview } = reader;
  const { layout, leftOut } = preview;
  if (!layout && !choices.cards && !choices.fields) return nothing;
  const { sheet, cards, fields, joinsLines = true } = choices;
  const hasJoined = !joinsLines || leftOut.some(({ why }) => why.reason === 'joined');
  return html`<details class="separators">
    <summary>Separadores</summary>
    <div class="stack">
      <div class="stack">
        ${separatorField({ choice: 'Entre palabra y pista', own: 'Signo antes de la pista' }, FIELDS, fields, layout?.fields, (chosen) => reader.read({ sheet, cards, fields: chosen }))}
        ${separatorField({ choice: 'Entre una tarjeta y otra', own: 'Signo entre tarjetas' }, CARDS, cards, layout?.cards, (chosen) => reader.read({ sheet, fields, cards: chosen }))}
      </div>
      ${hasJoined ? toggle('Unir las líneas partidas', 'Una pista larga puede seguir en la línea de abajo.', joinsLines, (joins) => reader.read({ ...choices, joinsLines: joins })) : nothing}
    </div>
  </details>`;
}
