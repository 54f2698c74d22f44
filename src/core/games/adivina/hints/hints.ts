import * as v from 'valibot';
import { PUZZLE_LETTERS } from '../../../tiles/puzzle';
import { integerIn, textUpTo } from '../../../values/schema-parts';

export const HINT_KINDS = ['remaining', 'topic', 'letter', 'definition'] as const;
export type HintKind = (typeof HINT_KINDS)[number];

/** A hint as a move stores it: its kind, and what it told. The first release stored only the kind. */
export const HINT_FIELDS = {
  kind: v.picklist(HINT_KINDS),
  topic: v.exactOptional(textUpTo(100)),
  position: v.exactOptional(integerIn({ min: 0, max: PUZZLE_LETTERS.max - 1 })),
  definition: v.exactOptional(textUpTo(2000)),
};

export type StoredHint = v.InferOutput<v.ObjectSchema<typeof HINT_FIELDS, undefined>>;
export type AskedHint = StoredHint & { afterGuesses: number };
