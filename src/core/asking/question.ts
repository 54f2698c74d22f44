import * as v from 'valibot';
import type { Entry, GlossaryEntry } from '../words/entry';
import type { Lexicon } from '../words/lexicon';
import { givesAway, occurrencesIn } from './forms';
import { withGaps } from './gaps';
import { plainText } from './text';
import { articlesFor, readWritten } from './written';

const texts = v.optional(v.array(v.string()));

/** All that judging needs. It is plain data, which a set-up or a page can hold. */
export const WantedSchema = v.object({
  /** With its tildes. */
  answer: v.string(),
  /** As right as the answer: the form that the sentence calls for, or the list's own spelling. */
  also: texts,
  /** Other words that fit the prompt. */
  others: texts,
  /** Those that go with the answer. When absent, any does. */
  articles: texts,
});

/** What is shown. Its texts have a `GAP` wherever they would say the answer. */
export const PromptSchema = v.object({
  text: v.string(),
  example: v.nullable(v.string()),
  partOfSpeech: v.nullable(v.string()),
});

export const QuestionSchema = v.object({ prompt: PromptSchema, wanted: WantedSchema });

export type Wanted = v.InferOutput<typeof WantedSchema>;
export type Prompt = v.InferOutput<typeof PromptSchema>;
export type Question = v.InferOutput<typeof QuestionSchema>;

export interface Clued {
  word: string;
  clue: string;
  /** As a list shows it: «el casado/-a». */
  written?: string | undefined;
  /** From `formsIn`. */
  forms?: readonly string[] | undefined;
  /** The words of the same list that have this clue too. */
  others?: readonly string[] | undefined;
}

/** Asks by somebody's clue. It needs no dictionary. */
export function clueQuestion({ word, clue, written, forms = [], others = [] }: Clued): Question {
  const { spellings, articles } = readWritten(written ?? word);
  // A gap for one word of a phrase does not make that word the answer.
  const isWhole = (form: string) => form.split(' ').length === plainText(word).split(' ').length;
  return {
    prompt: { text: withGaps(clue, word, forms), example: null, partOfSpeech: null },
    wanted: {
      answer: word,
      also: [...spellings, ...forms.filter(isWhole)],
      others: [...others],
      ...(articles && { articles }),
    },
  };
}

const PRONOUNS = ['me', 'te', 'se', 'nos', 'os'];

/** A sentence with a gap for its one use of the word, and what fills it. Null if that is unclear. */
export function gappedSentence(
  sentence: string,
  word: string,
  lexicon: Lexicon,
): { text: string; fillers: string[] } | null {
  const found = occurrencesIn(sentence, word, lexicon);
  const [likeliest = []] = (['none', 'some', 'much'] as const)
    .map((level) => found.filter(({ doubt }) => doubt === level))
    .filter(({ length }) => length > 0);
  const [use] = likeliest;
  if (!use || (likeliest.length > 1 && use.doubt !== 'none')) return null;
  const forms = likeliest.map(({ form }) => form);
  const withPronoun = PRONOUNS.includes(use.after) ? [`${use.after} ${use.form}`] : [];
  return { text: withGaps(sentence, word, forms), fillers: [...forms, ...withPronoun] };
}

/** The commonest sense whose definition does not give the word away. */
export function askableSense(entry: Entry, lexicon: Lexicon): GlossaryEntry {
  const { word, senses } = entry;
  return {
    ...(senses.find(({ definition }) => !givesAway(definition, word, lexicon)) ?? entry),
    word,
  };
}

/** Asks by a definition of the dictionary, and its example. */
export function entryQuestion(entry: GlossaryEntry, lexicon: Lexicon): Question {
  const { word, definition, partOfSpeech } = entry;
  const forms = occurrencesIn(definition, word, lexicon)
    .filter(({ doubt }) => doubt === 'none')
    .map(({ form }) => form);
  const sentence = gappedSentence(entry.example, word, lexicon);
  const example = sentence && !givesAway(sentence.text, word, lexicon) ? sentence : null;
  const articles = articlesFor(entry.article, word);
  return {
    prompt: {
      text: withGaps(definition, word, forms),
      example: example?.text ?? null,
      partOfSpeech: partOfSpeech === word ? null : partOfSpeech,
    },
    wanted: {
      answer: word,
      also: [...new Set([...(example?.fillers ?? []), ...forms])].filter((form) => form !== word),
      ...(articles && { articles }),
    },
  };
}
