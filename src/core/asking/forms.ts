import { fold } from '../words/letters';
import type { Lexicon } from '../words/lexicon';
import { wordsIn } from './text';

const CONTENT_WORDS = ['sustantivo', 'adjetivo', 'verbo'];

/** «para», «como» and «una» are far more often themselves than forms of a verb. */
function isLittleWord(word: string, lexicon: Lexicon): boolean {
  const entry = lexicon.entry(word);
  return entry !== null && !CONTENT_WORDS.includes(entry.partOfSpeech);
}

/** «quejarse» and «quejar» have the same forms. */
const withoutSe = (word: string) => word.replace(/(?<=[aeií]r)se$/, '');

/** The words that a spelling may be a form of. One that lacks its tilde is read as if it had it. */
function headwordsOf(word: string, lexicon: Lexicon): string[] {
  const known = lexicon.spellings(fold(word));
  const spellings = known.includes(word) || lexicon.entry(word) ? [word] : [word, ...known];
  const verb = lexicon.verbWithPronoun(fold(word));
  return [...spellings, ...spellings.flatMap((spelt) => lexicon.dictionaryForms(spelt))]
    .concat(verb ?? [])
    .map(withoutSe);
}

/** Whether `word` is `wanted`, or another form of the same word. Both are single words. */
export function isFormOf(word: string, wanted: string, lexicon: Lexicon): boolean {
  if (word === wanted) return true;
  // «casa» is no form of «casar» when it is a word of its own that is asked for.
  const own = lexicon.entry(wanted) ? [withoutSe(wanted)] : headwordsOf(wanted, lexicon);
  if (headwordsOf(word, lexicon).some((headword) => own.includes(headword))) return true;
  // Of a teacher's word that no dictionary has, only the plural can be told.
  const isUnknown = !lexicon.accepts(fold(word));
  return isUnknown && ['', 's', 'es'].some((ending) => fold(wanted) + ending === fold(word));
}

export interface Occurrence {
  /** As the text has it, in lower case: «echo de menos». */
  form: string;
  /** The word before it. */
  after: string;
  /** How likely it is to be the answer, and not another word that is written the same. */
  doubt: 'none' | 'some' | 'much';
}

/** Each place where a text may hold the whole answer, in any of its forms. */
export function occurrencesIn(text: string, answer: string, lexicon: Lexicon): Occurrence[] {
  const [words, parts] = [wordsIn(text), wordsIn(answer)];
  if (parts.length === 0) return [];
  return words.flatMap((first, at) => {
    const run = words.slice(at, at + parts.length);
    const isAnswer = parts.every((part, by) => isFormOf(run[by] ?? '', part, lexicon));
    if (run.length < parts.length || !isAnswer) return [];
    const isOtherToo = parts.length === 1 && first !== parts[0] && lexicon.entry(first) !== null;
    const doubt = !isOtherToo ? 'none' : isLittleWord(first, lexicon) ? 'much' : 'some';
    return [{ form: run.join(' '), after: words[at - 1] ?? '', doubt }];
  });
}

/** Whoever asks for «tuvo» asks for that very form, and «pasado de tener» is a fair clue. */
function isConjugated(word: string, lexicon: Lexicon): boolean {
  const entry = lexicon.meaning(word);
  return entry?.partOfSpeech === 'verbo' && withoutSe(entry.word) !== withoutSe(word);
}

/**
 * What `withGaps` must hide in a clue besides the answer itself: its other forms and, of a phrase,
 * each word that means something. It is plain data, to be copied beside the clue.
 */
export function formsIn(clue: string, answer: string, lexicon: Lexicon): string[] {
  const parts = wordsIn(answer);
  const telling = parts.length > 1 ? parts.filter((part) => !isLittleWord(part, lexicon)) : [];
  const forms = [answer, ...telling]
    .flatMap((wanted) => occurrencesIn(clue, wanted, lexicon))
    .filter(({ form, doubt }) => doubt !== 'much' && form !== answer);
  const isExact = forms.length > 0 && isConjugated(answer, lexicon);
  return [...new Set(forms.map(({ form }) => form))].filter(
    (form) => !isExact || fold(form) === fold(answer),
  );
}

/** A relative that starts with fewer of the word's letters is only a hint: «cuello» for «collar». */
const TELLING_START = 4;

/** Whether a text names the word by another form or a close relative, as «De Alemania» does «alemán». */
export function givesAway(text: string, word: string, lexicon: Lexicon): boolean {
  const kin = [word, ...lexicon.family(word)].map(withoutSe);
  const start = fold(word).slice(0, TELLING_START);
  return wordsIn(text)
    .filter((used) => used !== word && fold(used).startsWith(start) && !isLittleWord(used, lexicon))
    .some((used) => headwordsOf(used, lexicon).some((headword) => kin.includes(headword)));
}
