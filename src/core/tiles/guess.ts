import { accept, refuse, type Decision } from '../values/decision';
import { fold, normalize } from '../words/letters';
import type { Lexicon } from '../words/lexicon';
import { unknownWord, type UnknownWord } from '../words/unknown-word';
import { hardModeBreaches, knowledgeOf, type HardModeBreach } from './knowledge';
import { asPlayed, boardsOf, isFound, lettersOf, type Puzzle } from './puzzle';

export type GuessRefusal =
  | HardModeBreach
  | { reason: 'has-tildes' }
  | { reason: 'wrong-length'; length: number }
  | UnknownWord
  | { reason: 'misspelt'; word: string; spellings: string[] }
  | { reason: 'repeated-word'; word: string };

export interface GuessTerms {
  lexicon: Pick<
    Lexicon,
    'accepts' | 'entry' | 'spellings' | 'dictionaryForms' | 'verbWithPronoun' | 'soundAlikes'
  >;
  /** Whether tildes that the puzzle does not have are dropped, and not refused. */
  dropsTildes: boolean;
  /** «Modo difícil», held to the first board. */
  hard: boolean;
}

function notAWord(puzzle: Puzzle, word: string, { lexicon }: GuessTerms): GuessRefusal | null {
  if (!lexicon.accepts(fold(word))) {
    return unknownWord(word, lexicon, (offer) => offer.length === word.length);
  }
  if (puzzle.alphabet === 'plain') return null;
  const spellings = lexicon.spellings(fold(word));
  // Some rare words come only from a list without tildes, so however they are typed will do.
  const isSpelt = (spelling: string) =>
    spelling !== fold(spelling) || lexicon.dictionaryForms(spelling).length > 0;
  if (!spellings.some(isSpelt)) return null;
  // Whoever types «ademas» means «además», and not a form of the rare «ademar».
  const isEveryday = (spelling: string) =>
    lexicon
      .dictionaryForms(spelling)
      .some(
        (form) =>
          (lexicon.entry(form)?.level ?? 'avanzado') !== 'avanzado' ||
          (form === spelling && lexicon.entry(form)),
      );
  const everyday = spellings.filter(isEveryday);
  const meant = word === fold(word) && everyday.length > 0 ? everyday : spellings;
  return meant.includes(word) ? null : { reason: 'misspelt', word, spellings: meant };
}

/** The word that a typed row plays, or why it spends no try. */
export function judgeGuess(
  puzzle: Puzzle,
  guesses: readonly string[],
  typed: string,
  terms: GuessTerms,
): Decision<string, GuessRefusal> {
  const spelled = normalize(typed);
  const word = asPlayed(puzzle, spelled);
  const length = lettersOf(puzzle);
  if (word !== spelled && !terms.dropsTildes) return refuse({ reason: 'has-tildes' });
  if (word.length !== length) return refuse({ reason: 'wrong-length', length });
  const isSecret = puzzle.secrets.some((secret) => isFound(puzzle, secret, [word]));
  const fault = isSecret ? null : notAWord(puzzle, word, terms);
  if (fault) return refuse(fault);
  if (guesses.includes(word)) return refuse({ reason: 'repeated-word', word });
  const [rows = []] = boardsOf(puzzle, guesses);
  const [breach] = terms.hard ? hardModeBreaches(knowledgeOf(rows), word) : [];
  return breach ? refuse(breach) : accept(word);
}
