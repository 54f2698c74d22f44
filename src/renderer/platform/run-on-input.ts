export function swallow(event: Event): void {
  event.preventDefault();
  event.stopPropagation();
}

/** A tap on Alt gives the keys to the hidden menu, where a letter of the next word would choose an item. */
function keepMenuShut(event: KeyboardEvent): void {
  const isWriting = (event.target as Element).matches('input, textarea');
  if (event.key === 'Alt' && (isWriting || document.querySelector('.play'))) event.preventDefault();
}

/** A held key or a double click must not run on into whatever has just taken its place. */
export function ignoreRunOnInput(): void {
  const onKey = (event: KeyboardEvent) => {
    if (event.repeat && (event.key === 'Enter' || event.key === 'Escape')) swallow(event);
  };
  let firstClicked: Element | null = null;
  const onClick = (event: MouseEvent) => {
    const button = (event.target as Element).closest('button');
    if (event.detail <= 1) firstClicked = button;
    else if (button && button !== firstClicked) swallow(event);
  };
  addEventListener('keydown', onKey, { capture: true });
  addEventListener('keydown', keepMenuShut);
  addEventListener('keyup', keepMenuShut);
  addEventListener('click', onClick, { capture: true });
}
