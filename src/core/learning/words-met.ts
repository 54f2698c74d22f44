import type { Adivina, AdivinaOutcome } from '../games/adivina/types';
import type { Day } from '../values/calendar';
import { gamesOf, type Game } from '../play/games';
import { fold } from '../words/letters';
import type { GlossaryEntry, Lexicon } from '../words/lexicon';
import { categoryOf, type Category } from '../games/adivina/stats';

export interface MetWord {
  word: string;
  entry: GlossaryEntry | null;
}

export interface PastGame {
  id: string;
  word: string;
  day: Day;
  category: Category;
  outcome: AdivinaOutcome | null;
  tries: number;
  hints: number;
}

/** Every secret that a finished game has shown, the latest first. */
export function wordsMet(games: readonly Game[], lexicon: Lexicon): MetWord[] {
  const secrets = games.flatMap(({ record: { setup } }) =>
    'secret' in setup && setup.mode !== 'duo' ? [setup.secret] : [],
  );
  return [...new Set(secrets.reverse())].map((word) => ({
    word,
    entry: lexicon.entry(fold(word)),
  }));
}

function summarize({ record, state }: Game<Adivina>): PastGame {
  return {
    id: record.id,
    word: state.setup.secret,
    day: record.startedOn,
    category: categoryOf(state.setup),
    outcome: state.outcome,
    tries: state.guesses.length,
    hints: state.hints.length,
  };
}

/** The latest games of Adivina la Palabra, the latest first. */
export function pastGames(games: readonly Game[], count: number) {
  const all = gamesOf('adivina', games);
  return { total: all.length, games: all.slice(-count).reverse().map(summarize) };
}
