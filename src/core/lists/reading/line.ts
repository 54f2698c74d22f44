/** A filled line, with what its looks say of it. */
export interface Line {
  /** From 1. */
  number: number;
  /** Without its bullet or number. */
  text: string;
  isAfterGap: boolean;
  isBulleted: boolean;
  isIndented: boolean;
  /** What its format makes of it, whatever the cut. */
  mark: 'title' | 'header' | 'note' | null;
}
