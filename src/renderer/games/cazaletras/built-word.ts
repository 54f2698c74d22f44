import type { Edit } from '../../../core/typing/row';
import { fold } from '../../../core/words/letters';
import { playSound } from '../../platform/sound';
import type { Typist } from '../../components/typing/typist';
import { upper } from '../../text/format';
import { refusalText } from './text';

interface WordOwner {
  grid(): string;
  /** Runs an input when its turn comes, or never if it has come too late. */
  take(input: () => unknown): void;
  submit(cells: number[]): unknown;
  /** The word has changed. */
  show(keepsWarning: boolean): void;
  warn(text: string): void;
  recap(): void;
  situation(): string;
}

/** The word being built from the grid's letters. */
export class BuiltWord implements Typist {
  cells: number[] = [];
  /** A letter that was typed and is not on the grid: the word is not the one that the player meant. */
  private missing: string | null = null;

  constructor(private readonly owner: WordOwner) {}

  type(letters: string): void {
    this.owner.take(() => {
      for (const letter of fold(letters)) {
        const isFree = (held: string, at: number) => held === letter && !this.cells.includes(at);
        const cell = [...this.owner.grid()].findIndex(isFree);
        if (cell >= 0) this.change([...this.cells, cell], this.missing);
        else {
          this.missing = letter;
          this.owner.warn(refusalText({ reason: 'letter-unavailable', letter }));
        }
      }
    });
  }

  pick(cell: number): void {
    this.owner.take(() => this.change([...new Set([...this.cells, cell])]));
  }

  edit(edit: Edit): void {
    this.owner.take(() => {
      if (edit === 'clear') this.change([]);
      else if (edit === 'erase' || edit === 'left') this.change(this.cells.slice(0, -1));
      else this.owner.warn('Escribe letras del cuadro, o borra con Retroceso.');
    });
  }

  submit(): void {
    this.owner.take(() => {
      const { missing, cells } = this;
      this.missing = null;
      if (missing) this.owner.warn(`No queda ninguna ${upper(missing)}: revisa la palabra.`);
      return !missing && cells.length > 0 && this.owner.submit(cells);
    });
  }

  recap(): void {
    this.owner.take(() => this.owner.recap());
  }

  situation(): string {
    return this.owner.situation();
  }

  explain(text: string): void {
    this.owner.take(() => this.owner.warn(text));
  }

  clear(): void {
    this.cells = [];
    this.missing = null;
  }

  private change(cells: number[], missing: string | null = null): void {
    this.cells = cells;
    this.missing = missing;
    this.owner.show(missing !== null);
    playSound('key');
  }
}
