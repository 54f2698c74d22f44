/** A hint about the word itself. */
export type WordHint =
  | { kind: 'topic'; topic: string }
  | { kind: 'letter'; letter: string; position: number }
  | { kind: 'definition'; definition: string };

export type Hint = WordHint | { kind: 'remaining'; count: number };
