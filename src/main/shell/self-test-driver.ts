import type { WebContents } from 'electron';
import { setTimeout as pause } from 'node:timers/promises';

const STEP_LIMIT_MS = 30_000;
const POLL_MS = 50;

// These run in the page, and work whether or not the window has the focus.
const finding = (name: string, selector: string) =>
  `[...document.querySelectorAll('${selector}')].find((each) =>
    [each.textContent, each.ariaLabel, each.labels?.[0]?.textContent].some((text) =>
      text?.replace(/\\s+/g, ' ').trim().startsWith('${name}')))`;

const pressing = (name: string, selector = 'button') => `(() => {
  const button = ${finding(name, selector)};
  if (!button || button.disabled || button.ariaDisabled === 'true') return false;
  button.click();
  return true;
})()`;

const filling = (label: string, text: string) => `(() => {
  const field = ${finding(label, 'input, textarea')};
  if (field) field.value = ${JSON.stringify(text)};
  return field?.dispatchEvent(new InputEvent('input', { bubbles: true }));
})()`;

/** Uses the window as a person would. Each step waits until it can be done, or throws. */
export function driverOf(webContents: WebContents) {
  async function until(step: string, script: string): Promise<void> {
    const deadline = performance.now() + STEP_LIMIT_MS;
    const attempt = (): Promise<unknown> =>
      Promise.race([webContents.executeJavaScript(script), pause(STEP_LIMIT_MS)]);
    while (!(await attempt().catch(() => false))) {
      if (performance.now() > deadline) throw new Error(`timed out waiting for ${step}`);
      await pause(POLL_MS);
    }
  }
  return {
    until,
    press: (name: string, selector?: string) => until(`«${name}»`, pressing(name, selector)),
    fill: (label: string, text: string) => until(`«${label}»`, filling(label, text)),
    see: (text: string, step: string) => until(step, `document.body.innerText.includes('${text}')`),
  };
}

export type Driver = ReturnType<typeof driverOf>;
