import { isMac } from './key-meaning';

/** A key that is down for less than this has not opened the list. */
const LIST_OPENS_MS = 400;
const OFFERS_ACCENTS = /^[aeioun]$/i;
const CHOOSES_FROM_LIST = /^(?:\d|Arrow\w+)$/;

/**
 * On a Mac, holding a letter opens a list of its accents, and the one chosen replaces it. So such a
 * letter waits in the field until its key is released in time, or the list is done with.
 */
export class PressAndHold {
  private held: { key: string; since: number; isListOpen: boolean } | null = null;

  constructor(private readonly takeField: () => void) {}

  /** True when the key is left to the system. */
  keyDown({ key, repeat, timeStamp }: KeyboardEvent): boolean {
    const { held } = this;
    if (held && (repeat || (held.isListOpen && CHOOSES_FROM_LIST.test(key)))) return true;
    if (held) this.release();
    if (!isMac() || !OFFERS_ACCENTS.test(key)) return false;
    this.held = { key, since: timeStamp, isListOpen: false };
    return true;
  }

  keyUp({ key, timeStamp }: KeyboardEvent): void {
    const { held } = this;
    if (held?.key.toLowerCase() !== key.toLowerCase()) return;
    if (timeStamp - held.since < LIST_OPENS_MS) this.release();
    else held.isListOpen = true;
  }

  /** The field changed: what it holds is final unless it is only the held letter. */
  input(text: string): void {
    if (!this.held || text !== this.held.key.repeat(text.length)) this.release();
  }

  private release(): void {
    this.held = null;
    this.takeField();
  }
}
