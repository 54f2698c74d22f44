import type { Edit } from '../../../core/typing/row';

export const isMac = (): boolean => navigator.platform.startsWith('Mac');

const EDITS = new Map<string, Edit>([
  ['Backspace', 'erase'],
  ['Delete', 'delete'],
  [' ', 'gap'],
  ['ArrowLeft', 'left'],
  ['ArrowRight', 'right'],
  ['Home', 'start'],
  ['End', 'end'],
]);

/** AltGr, which Windows reports as Ctrl and Alt, writes letters. So does Option on a Mac. */
export const isShortcut = (event: KeyboardEvent): boolean =>
  event.metaKey ||
  (!event.getModifierState('AltGraph') && (event.ctrlKey || (event.altKey && !isMac())));

export function editFor(event: KeyboardEvent): Edit | undefined {
  const edit = EDITS.get(event.key);
  const clears = event.ctrlKey || (isMac() && (event.metaKey || event.altKey));
  if (clears && edit === 'erase') return 'clear';
  return isShortcut(event) ? undefined : edit;
}
