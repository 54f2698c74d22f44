import type { WordHint } from '../../../tiles/hint';
import type { Lexicon } from '../../../words/lexicon';
import type { AdivinaState } from '../types';
import type { AskedHint } from './hints';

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
