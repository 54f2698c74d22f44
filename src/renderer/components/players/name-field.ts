import { html, nothing, type TemplateResult } from 'lit';
import { MAX_NAME_LENGTH } from '../../../core/players/names';
import { householdNames } from './household';
import { textField } from '../forms/fields';

const LIST = 'household-names';

/** A seat's name: any, or one of those who play on this computer. It needs one `nameOptions`. */
export const nameField = (label: string, name: string, onInput: (name: string) => void) =>
  textField(label, name, MAX_NAME_LENGTH, onInput, householdNames().length > 0 ? LIST : undefined);

export function nameOptions(): TemplateResult | typeof nothing {
  const options = householdNames().map((name) => html`<option value=${name}></option>`);
  return options.length > 0 ? html`<datalist id=${LIST}>${options}</datalist>` : nothing;
}
