import type { Analysis, GuessReport } from '../../../solver/report';
import { fold } from '../../../words/letters';
import type { Lexicon } from '../../../words/lexicon';
import { isInflected, usualSpelling } from '../challenges/challenge';

export interface Inflection {
  kind: 'conjugated' | 'plural' | 'other';
  /** The dictionary form. */
  of: string;
}

/** An analysis, and what its screen needs to know of the words in it. Keys are folded. */
export interface Report extends Analysis {
  secret: string;
  spellings: Record<string, string>;
  /** Of the guesses that are forms of other words, where the secret could not be one. */
  inflections: Record<string, Inflection>;
}

function inflectionOf(spelling: string, lexicon: Lexicon): Inflection | null {
  if (!isInflected(spelling, lexicon)) return null;
  const entry = lexicon.meaning(spelling);
  const of = entry?.word ?? lexicon.dictionaryForms(spelling)[0] ?? spelling;
  const isVerb = entry
    ? entry.partOfSpeech === 'verbo'
    : /[aeií]r$/.test(of) && !fold(spelling).startsWith(`${fold(of)}es`);
  return { kind: isVerb ? 'conjugated' : spelling.endsWith('s') ? 'plural' : 'other', of };
}

/** As a possible secret, «revolver» or «jugo» is the dictionary form, however used the others are. */
function headwordSpelling(word: string, lexicon: Lexicon): string {
  const spellings = lexicon.spellings(word);
  if (spellings.length === 1) return spellings[0] ?? word;
  const own = spellings.filter((spelling) => lexicon.dictionaryForms(spelling)[0] === spelling);
  return own.find((spelling) => lexicon.entry(spelling)) ?? own[0] ?? usualSpelling(word, lexicon);
}

/** `secret` has its tildes. */
export function withWords(analysis: Analysis, secret: string, lexicon: Lexicon): Report {
  const { guesses, coachGame } = analysis;
  const listed = guesses.flatMap(({ before, after }) => [before.words ?? [], after.words ?? []]);
  const spellings = new Map([[fold(secret), secret]]);
  const spell = (words: readonly { word: string }[], how: typeof usualSpelling) => {
    for (const { word } of words) if (!spellings.has(word)) spellings.set(word, how(word, lexicon));
  };
  spell(listed.flat(), analysis.anyForm ? usualSpelling : headwordSpelling);
  spell(
    [...guesses, ...guesses.flatMap(({ advice }) => advice ?? []), ...coachGame],
    usualSpelling,
  );
  const inflections = (analysis.anyForm ? [] : guesses).flatMap(({ word }) => {
    const inflection = inflectionOf(spellings.get(word) ?? word, lexicon);
    return inflection ? [[word, inflection] as const] : [];
  });
  const isWellKnown = (word: string) =>
    (lexicon.meaning(spellings.get(word) ?? word)?.level ?? 'avanzado') !== 'avanzado';
  // A word that the player could not have thought of teaches nothing. The opening is one to learn.
  const isWorthNaming = ({ word, advice }: GuessReport, turn: number) =>
    advice &&
    (turn === 0 || [word, fold(secret)].includes(advice.word) || isWellKnown(advice.word));
  return {
    ...analysis,
    guesses: guesses.map((guess, turn) =>
      isWorthNaming(guess, turn) ? guess : { ...guess, advice: null },
    ),
    secret,
    spellings: Object.fromEntries(spellings),
    inflections: Object.fromEntries(inflections),
  };
}
