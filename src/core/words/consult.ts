import type { Consultation } from './consultation';
import { isPhrase } from './entry';
import { findSpellings, foundAs, type Explanation } from './explain';
import { fold, madeOf, normalize, SPELLED_ALPHABET } from './letters';
import type { Lexicon } from './lexicon';
import { linked, type Found, type LinkedEntry, type Way } from './linked-entry';

const MOST_OFFERS = 6;

const SPELLED_WORDS = madeOf(`${SPELLED_ALPHABET} `);
const ARTICLE = /^(?:el|la|los|las|una?) /;

export interface Findings {
  entries: LinkedEntry[];
  hasMore: boolean;
  /** When browsing, how many there are in all. */
  total: number | null;
  /** The word or phrase as it was understood; null unless it is made of Spanish letters. */
  word: string | null;
  /** No phrase matched, so the entries are those of its words. */
  isWordByWord: boolean;
  /** Its spellings that are good Spanish, but that reach no entry. */
  undefinedWords: Omit<Explanation, 'entries'>[];
  /** What may have been meant, for a word that is not known. None has its entry shown. */
  offers: string[];
}

const NOTHING: Findings = {
  entries: [],
  hasMore: false,
  total: null,
  word: null,
  isWordByWord: false,
  undefinedWords: [],
  offers: [],
};

/** As people type or paste one: «¿Qué?», «camiòn», «sin  embargo,». */
function wordsIn(text: string): string | null {
  const words = normalize(text.normalize('NFD').replaceAll('\u0300', '\u0301'))
    .replace(/\p{Cf}/gu, '')
    .replace(/^[^\p{L}\d]+|[^\p{L}\d]+$/gu, '')
    .replace(/[\s,]+/g, ' ');
  return SPELLED_WORDS.test(words) ? words : null;
}

/** «El agua» is «agua», but «la mar de» would be a phrase. */
function withoutArticle(words: string, lexicon: Lexicon): string {
  const isWhole = !ARTICLE.test(words) || lexicon.lookUp(words).length > 0;
  return isWhole ? words : words.replace(ARTICLE, '');
}

const entriesOf = (words: string[], way: Way | null, lexicon: Lexicon): Found[] =>
  words.map((word) => lexicon.entry(word)).flatMap((entry) => (entry ? { entry, way } : []));

function page(found: Found[], limit: number, lexicon: Lexicon) {
  const once = found.filter(
    ({ entry }, at) => found.findIndex((other) => other.entry.word === entry.word) === at,
  );
  return {
    entries: once.slice(0, limit).map((one) => linked(one, lexicon)),
    hasMore: once.length > limit,
  };
}

/** The commonest words have the most senses, so what merely starts with a text stops at a screenful. */
function screenful(own: Found[], starting: Found[], limit: number): number {
  let senses = own.flatMap(({ entry }) => entry.senses).length;
  const others = starting.filter(({ entry }) => !own.some((one) => one.entry.word === entry.word));
  const fitting = others.filter(({ entry }) => {
    const hasRoom = senses < limit;
    senses += entry.senses.length;
    return hasRoom;
  });
  return Math.min(limit, own.length + fitting.length);
}

function browse({ level, topic, limit }: Consultation, lexicon: Lexicon): Findings {
  const words = lexicon.entries({ level, topic }).map(({ word }) => word);
  const found = entriesOf(words.slice(0, limit + 1), null, lexicon);
  return { ...NOTHING, ...page(found, limit, lexicon), total: words.length };
}

function searchSpanish(word: string, english: Found[], limit: number, lexicon: Lexicon): Findings {
  const spellings = findSpellings(word, lexicon);
  const own = [...spellings.flatMap(({ entries }) => entries), ...english];
  const starting = lexicon
    .search(word, limit + 1)
    .map(({ entry, spelling }) => foundAs(spelling, entry, lexicon));
  if (own.length > 0)
    return {
      ...NOTHING,
      word,
      ...page([...own, ...starting], screenful(own, starting, limit), lexicon),
    };

  if (isPhrase(word)) {
    // No phrase starts so: each of its words may still have an entry.
    const parts = word
      .split(' ')
      .flatMap((part) => findSpellings(part, lexicon)[0]?.entries[0] ?? []);
    const isWordByWord = starting.length === 0 && parts.length > 0;
    return {
      ...NOTHING,
      word,
      isWordByWord,
      ...page(isWordByWord ? parts : starting, limit, lexicon),
    };
  }
  // A rare word that sounds like a common one is most often that one, misspelt: «dotor».
  const soundAlikes = lexicon.soundAlikes(fold(word));
  const isRare = spellings.length > 0 && lexicon.familiarity(word) === 0;
  const meant = entriesOf(isRare ? soundAlikes.slice(0, 1) : [], { by: 'sound' }, lexicon);
  const shown = page([...meant, ...starting], screenful(meant, starting, limit), lexicon);
  // A word half typed is not misspelt, unless it sounds like another.
  const offers = shown.entries.length > 0 ? soundAlikes : lexicon.nearMisses(fold(word));
  return {
    ...NOTHING,
    ...shown,
    word,
    undefinedWords: spellings.map(({ word, undefinedForms }) => ({ word, undefinedForms })),
    offers: offers
      .filter((offer) => !shown.entries.some((entry) => entry.word === offer))
      .slice(0, MOST_OFFERS),
  };
}

export function consult(consultation: Consultation, lexicon: Lexicon): Findings {
  const { text, level, topic, limit, english } = consultation;
  const translated = english ? lexicon.fromEnglish(text) : [];
  if (text.trim() === '') {
    if (level ?? topic) return browse(consultation, lexicon);
    lexicon.prepare();
    return NOTHING;
  }
  const inEnglish = entriesOf(translated, { by: 'english', text: text.trim() }, lexicon);
  const words = wordsIn(text);
  return words === null
    ? { ...NOTHING, ...page(inEnglish, limit, lexicon) }
    : searchSpanish(withoutArticle(words, lexicon), inEnglish, limit, lexicon);
}
