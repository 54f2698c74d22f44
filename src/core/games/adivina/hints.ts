import { fold } from '../../words/letters';
import { lengthOf, type Lexicon } from '../../words/lexicon';
import { fitsRows, scoreRows } from '../../tiles/scoring';

export const HINT_KINDS = ['remaining', 'topic', 'letter', 'definition'] as const;
export type HintKind = (typeof HINT_KINDS)[number];

export interface AskedHint {
  kind: HintKind;
  afterGuesses: number;
}

export type Hint =
  | { kind: 'remaining'; count: number }
  | { kind: 'topic'; topic: string }
  | { kind: 'letter'; letter: string; position: number }
  | { kind: 'definition'; definition: string };

interface HintedGame {
  setup: { mode: string; secrets: readonly string[] };
  secret: string;
  guesses: string[];
  hints: AskedHint[];
}

const entryOf = ({ setup, secret }: HintedGame, lexicon: Lexicon) =>
  lexicon.entry(setup.secrets[0] ?? secret);

export function nextHint(game: HintedGame, lexicon: Lexicon): HintKind | null {
  const inGlossary = entryOf(game, lexicon) !== null;
  const offered: Record<HintKind, boolean> = {
    remaining: true,
    topic: inGlossary,
    letter: unknownPosition(game.secret, game.guesses) >= 0,
    definition: inGlossary && game.setup.mode !== 'daily',
  };
  const isAsked = (kind: HintKind) => game.hints.some((hint) => hint.kind === kind);
  return HINT_KINDS.find((kind) => offered[kind] && !isAsked(kind)) ?? null;
}

/** The hints asked for so far. The count of words follows the board as it fills. */
export function revealHints(game: HintedGame, lexicon: Lexicon): Hint[] {
  const { secret, guesses, hints } = game;
  if (hints.length === 0) return [];
  const entry = entryOf(game, lexicon);
  return hints.flatMap(({ kind, afterGuesses }): Hint[] => {
    switch (kind) {
      case 'remaining': {
        const length = lengthOf(secret);
        const pool = lexicon.secret(secret)
          ? lexicon.secrets(length).map(({ word }) => fold(word))
          : lexicon.accepted(length);
        const rows = scoreRows(secret, guesses);
        return [{ kind, count: pool.filter((word) => fitsRows(word, rows)).length }];
      }
      case 'letter': {
        const position = Math.max(0, unknownPosition(secret, guesses.slice(0, afterGuesses)));
        return [{ kind, position, letter: secret.charAt(position) }];
      }
      case 'topic':
        return entry ? [{ kind, topic: entry.topic }] : [];
      case 'definition':
        return entry ? [{ kind, definition: entry.definition }] : [];
    }
  });
}

function unknownPosition(secret: string, guesses: readonly string[]): number {
  return [...secret].findIndex((letter, at) => guesses.every((guess) => guess[at] !== letter));
}
