import { html, render, type TemplateResult } from 'lit';
import { X } from 'lucide';
import { forgetAnnouncements } from '../platform/announce';
import { button, iconButton } from './buttons';

const modals = () => [...document.querySelectorAll<HTMLDialogElement>('dialog.modal[open]')];

export const isDialogOpen = (): boolean => modals().length > 0;
export const closeDialogs = (): void => modals().forEach((dialog) => dialog.close());

/** Resolves with what the content passed to `close`, or with '' when dismissed. */
export function openDialog(
  title: string,
  content: (close: (choice: string) => void) => TemplateResult,
): Promise<string> {
  const dialog = document.createElement('dialog');
  dialog.className = 'modal';
  dialog.setAttribute('aria-label', title);
  const close = (choice: string) => dialog.close(choice);
  render(
    html`<div class="modal-head">
        <h2 tabindex="-1" autofocus>${title}</h2>
        ${iconButton(X, 'Cerrar', () => close(''))}
      </div>
      <div class="modal-body stack">${content(close)}</div>`,
    dialog,
  );
  dialog.addEventListener('mousedown', ({ target, detail }) => {
    // The second half of a double click would land on the backdrop of the dialog that it opened.
    if (target === dialog && detail === 1) close('');
  });
  // A screen reader would say them again when the page behind comes back.
  forgetAnnouncements();
  document.body.append(dialog);
  dialog.showModal();
  return new Promise((resolve) => {
    dialog.addEventListener('close', () => {
      dialog.remove();
      resolve(dialog.returnValue);
    });
  });
}

/** The first choice is the one put forward. */
export async function ask<Key extends string>(question: {
  title: string;
  text: string;
  choices: Record<Key, string>;
}): Promise<Key | ''> {
  const choice = await openDialog(
    question.title,
    (close) =>
      html`<p>${question.text}</p>
        ${Object.entries<string>(question.choices).map(([key, label], index) =>
          button(label, () => close(key), { look: index === 0 ? 'primary' : 'plain' }),
        )}`,
  );
  return choice as Key | '';
}
