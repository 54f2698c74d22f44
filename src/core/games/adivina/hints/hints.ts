import * as v from 'valibot';
import { PUZZLE_LETTERS } from '../../../tiles/puzzle';
import { integerIn, textUpTo } from '../../../values/schema-parts';
import type { Lexicon } from '../../../words/lexicon';
import type { AdivinaState } from '../types';
import type { WordHint } from '../../../tiles/hint';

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

/** What a hint said. One stored without it is worked out as the first release did. */
export function wordHintOf(
  { setup, secret, guesses }: AdivinaState,
  hint: AskedHint,
  lexicon: Lexicon,
): WordHint | null {
  const entry = () => lexicon.entry(setup.secrets[0]);
  switch (hint.kind) {
    case 'remaining':
      return null;
    case 'topic': {
      const topic = hint.topic ?? entry()?.topic;
      return topic ? { kind: 'topic', topic } : null;
    }
    case 'definition': {
      const definition = hint.definition ?? entry()?.definition;
      return definition ? { kind: 'definition', definition } : null;
    }
    case 'letter': {
      const earlier = guesses.slice(0, hint.afterGuesses);
      const neverGreen = (letter: string, at: number) =>
        earlier.every((word) => word[at] !== letter);
      const position = hint.position ?? Math.max(0, [...secret].findIndex(neverGreen));
      return { kind: 'letter', position, letter: secret.charAt(position) };
    }
  }
}
