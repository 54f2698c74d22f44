import { composed, standIn } from '../../../core/typing/spanish-keys';

/** A `beforeinput` listener that gives a field for a word the boards' keys for Ñ, tildes and Ü. */
export function writeSpanish(event: InputEvent): void {
  const field = event.target as HTMLInputElement;
  const { inputType, data } = event;
  if (inputType !== 'insertText' || data?.length !== 1) return;
  const [start, end] = [field.selectionStart ?? 0, field.selectionEnd ?? 0];
  const marked = composed(field.value.charAt(start - 1), data);
  const letter = marked ?? standIn(data);
  if (letter === data) return;
  event.preventDefault();
  field.setRangeText(letter, marked ? start - 1 : start, end, 'end');
  field.dispatchEvent(new InputEvent('input', { bubbles: true }));
}
