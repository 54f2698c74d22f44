const region = document.createElement('div');
region.className = 'visually-hidden';
region.setAttribute('aria-live', 'polite');
document.body.append(region);

const KEPT = 3;

/** Says something to a screen reader, once. */
export function announce(text: string): void {
  const line = document.createElement('p');
  line.textContent = text;
  region.append(line);
  if (region.childElementCount > KEPT) region.firstElementChild?.remove();
}

export function forgetAnnouncements(): void {
  region.replaceChildren();
}
