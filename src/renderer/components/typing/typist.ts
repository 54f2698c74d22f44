import type { Edit } from '../../../core/typing/row';

/** Whoever takes the keys of the real keyboard and of the one on screen. */
export interface Typist {
  /** Spanish letters in lower case, tildes kept. A paste brings several. */
  type(letters: string): void;
  edit(edit: Edit): void;
  submit(): void;
  /** The player typed a question mark, to hear how the game stands. */
  recap(): void;
  /** What a screen reader says of the game on entering it, after the screen's heading. */
  situation?(): string;
  /** Says why a key or a paste wrote nothing. */
  explain(text: string): void;
}
