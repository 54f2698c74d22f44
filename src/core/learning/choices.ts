import { wordsIn } from '../asking/text';
import { shuffled, type Random } from '../values/random';
import type { Entry, GlossaryEntry, Sense } from '../words/entry';
import { fold } from '../words/letters';
import type { Lexicon } from '../words/lexicon';
import type { Askable } from './question';

const CHOICES = 4;

/** How many words of about the same use are tried before rarer ones. */
const NEIGHBOURS = 300;
/** Shorter words are in too many definitions to show a likeness. */
const TELLING_LENGTH = 5;
const ENGLISH_FILLERS = new Set(['to', 'a', 'an', 'the', 'be']);
/** Words of other kinds have one topic between them, and definitions that start alike. */
const OPEN_CLASSES = new Set(['sustantivo', 'adjetivo', 'verbo', 'locución']);

const equivalentsOf = ({ english }: Sense) => english.split(/ ?[,;] ?/);

/** Whether one English word stands for both. */
export const sharesEnglish = (sense: Sense, { senses }: Entry): boolean =>
  senses.flatMap(equivalentsOf).some((english) => equivalentsOf(sense).includes(english));

/** All that is known of what a word means, in any of its senses. */
interface Meaning {
  word: string;
  partOfSpeech: string | null;
  /** Itself, its headword and its family. */
  names: string[];
  /** The words that its definitions and its clue use. */
  mentions: Set<string>;
  /** Its topics, its English, and the longer words of its definitions. */
  traits: Set<string>;
}

function meaningOf({ word, clue = '' }: Askable, lexicon: Lexicon): Meaning {
  const entry = lexicon.meaning(word);
  const senses = entry?.senses ?? [];
  const defining = senses.flatMap(({ definition }) => wordsIn(definition));
  const english = senses.flatMap((sense) => wordsIn(sense.english));
  const themes = OPEN_CLASSES.has(entry?.partOfSpeech ?? '')
    ? [
        ...senses.map(({ topic }) => `#${topic}`),
        ...defining.filter(({ length }) => length >= TELLING_LENGTH),
      ]
    : [];
  const glosses = [...english, ...wordsIn(clue)].filter((each) => !ENGLISH_FILLERS.has(each));
  return {
    word,
    partOfSpeech: entry?.partOfSpeech ?? null,
    names: entry ? [word, entry.word, ...lexicon.family(entry.word)] : [word],
    mentions: new Set([...defining, ...wordsIn(clue)]),
    traits: new Set([...themes, ...glosses]),
  };
}

/** No list of synonyms is whole, so a wrong choice must show no sign of likeness at all. */
const areUnrelated = (one: Meaning, other: Meaning): boolean =>
  fold(one.word) !== fold(other.word) &&
  !one.names.some((name) => other.mentions.has(name) || other.names.includes(name)) &&
  !other.names.some((name) => one.mentions.has(name)) &&
  ![...one.traits].some((trait) => other.traits.has(trait));

/** Of its part of speech and no harder: those of about its use, at random, and then the rest. */
function* dictionaryWords(own: Entry, lexicon: Lexicon, random: Random): Generator<Askable> {
  const isFit = (entry: GlossaryEntry | null): entry is GlossaryEntry =>
    entry?.partOfSpeech === own.partOfSpeech &&
    [own.level, 'básico'].includes(entry.level) &&
    entry.labels.length === 0 &&
    !lexicon.isOffensive(fold(entry.word));
  const ranked = lexicon.byUse();
  const from = Math.max(0, ranked.indexOf(own.word) - NEIGHBOURS / 2);
  for (const word of shuffled(ranked.slice(from, from + NEIGHBOURS), random)) {
    if (isFit(lexicon.entry(word))) yield { word };
  }
  for (const { word } of shuffled(lexicon.entries().filter(isFit), random)) yield { word };
}

/**
 * The word and three more of its part of speech, shuffled. Its `mates` are tried first, or the
 * only word just seen would be the answer. Null when there are not three that are surely wrong.
 */
export function choicesFor(
  asked: Askable,
  mates: readonly Askable[],
  lexicon: Lexicon,
  random: Random,
): string[] | null {
  const own = meaningOf(asked, lexicon);
  const choices = new Set([asked.word]);
  const entry = lexicon.meaning(asked.word);
  const dictionary = entry ? dictionaryWords(entry, lexicon, random) : [];
  for (const candidates of [shuffled(mates, random), dictionary]) {
    for (const candidate of candidates) {
      if ((lexicon.meaning(candidate.word)?.partOfSpeech ?? null) !== own.partOfSpeech) continue;
      if (areUnrelated(own, meaningOf(candidate, lexicon))) choices.add(candidate.word);
      if (choices.size === CHOICES) return shuffled([...choices], random);
    }
  }
  return null;
}
