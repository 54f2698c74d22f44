import type { LitElement } from 'lit';
import {
  editRow,
  emptyRow,
  nextPlace,
  typeLetters,
  type Edit,
  type Row,
} from '../../../core/typing/row';
import { fold } from '../../../core/words/letters';
import { announce } from '../../platform/announce';
import { prefersStillness } from '../../platform/settings';
import { playSound } from '../../platform/sound';
import { quoted, upper } from '../../text/format';
import { guessRefusalText } from '../../text/tiles';
import { cursorText } from '../../text/typing';
import type { OpenRow } from './board';
import type { Message } from '../forms/fields';
import type { Typist } from '../typing/typist';

/** An Enter this soon after a row was taken is a double press, not an empty guess. */
const DOUBLE_PRESS_MS = 700;
const SHAKE = [0, -7, 7, -5, 5, 0].map((offset) => ({ translate: `${offset}px` }));

export interface RowOwner {
  length(): number;
  dropsTildes(): boolean;
  /** Runs an input when its turn comes, or never if it has come too late. */
  take(input: () => unknown): void;
  /** Judges the row, whose gaps are left out. It then calls `clear` or `shake`. */
  submit(word: string): unknown;
  say(message: Message | null): void;
  recap(): void;
}

/** The row being typed: the `typist` of a letter input and a keyboard, and the `typed` of boards. */
export class TypedRow implements Typist, OpenRow {
  private edited: Row | null = null;
  private clearedAt = -Infinity;
  /** The row is not the word that the player typed, so one Enter is held back. */
  private hasOverflowed = false;

  constructor(
    private readonly host: LitElement,
    private readonly owner: RowOwner,
  ) {}

  get letters(): readonly string[] {
    return this.row.letters;
  }

  get cursor(): number | null {
    return nextPlace(this.row);
  }

  private get row(): Row {
    const length = this.owner.length();
    return this.edited?.letters.length === length ? this.edited : emptyRow(length);
  }

  type(letters: string): void {
    this.owner.take(() => {
      const row = typeLetters(this.row, this.owner.dropsTildes() ? fold(letters) : letters);
      if (row) this.show(row);
      else this.overflow(letters);
    });
  }

  edit(edit: Edit): void {
    this.owner.take(() => {
      this.show(editRow(this.row, edit));
      announce(edit === 'clear' ? 'Fila borrada.' : cursorText(this.row));
    });
  }

  moveTo(cursor: number): void {
    this.owner.take(() => this.show({ letters: this.letters, cursor }));
  }

  submit(): void {
    this.owner.take(() => {
      const word = this.letters.join('');
      if (word === '' && performance.now() - this.clearedAt < DOUBLE_PRESS_MS) return null;
      if (!this.hasOverflowed) return this.owner.submit(word);
      this.hasOverflowed = false;
      this.warn(`${this.lengthText()} Si es ${quoted(word)}, envíala otra vez.`);
      return null;
    });
  }

  recap(): void {
    this.owner.take(() => this.owner.recap());
  }

  explain(text: string): void {
    this.owner.take(() => this.warn(text));
  }

  /** The row was taken, or its puzzle is over. */
  clear(): void {
    this.edited = null;
    this.hasOverflowed = false;
    this.clearedAt = performance.now();
    this.host.requestUpdate();
  }

  shake(): void {
    if (prefersStillness()) return;
    for (const row of this.host.querySelectorAll('.row.current')) row.animate(SHAKE, 320);
  }

  private overflow(letters: string): void {
    this.hasOverflowed = letters.length === 1;
    const surplus = this.hasOverflowed ? `Sobra la ${upper(letters)}` : 'Lo que has pegado no cabe';
    this.warn(`${surplus}. ${this.lengthText()}`);
  }

  private lengthText(): string {
    return guessRefusalText({ reason: 'wrong-length', length: this.owner.length() });
  }

  private show(row: Row): void {
    this.edited = row;
    this.hasOverflowed = false;
    this.owner.say(null);
    this.host.requestUpdate();
    playSound('key');
  }

  private warn(text: string): void {
    this.owner.say({ text });
    this.shake();
    playSound('refused');
  }
}
