import { entryQuestion } from '../../asking/question';
import { FIRST_DAILY, isPlayableDay } from '../../play/daily';
import type { PlayContext, Verdict } from '../../play/rules';
import { checkNames, tidyName } from '../../players/names';
import { seatFor } from '../../players/seats';
import { daysBetween, type Day } from '../../values/calendar';
import { accept, refuse } from '../../values/decision';
import { drawFresh } from '../../values/random';
import type { WordLevel } from '../../words/entry';
import type { Lexicon } from '../../words/lexicon';
import { RING_LETTERS } from './letters';
import { listSetup } from './list-play';
import type { Rueda, Clue, RingSetup } from './types';

function clueFor(letter: string, word: string, lexicon: Lexicon): Clue {
  const entry = lexicon.entry(word);
  if (!entry) throw new RangeError('A word of the ring has no entry');
  const { prompt, wanted } = entryQuestion(entry, lexicon);
  return { letter, text: prompt.text, partOfSpeech: prompt.partOfSpeech, wanted };
}

/** The letters' lists differ in length, so their words do not come round together. */
export const dailyWords = (day: Day, lexicon: Lexicon): string[] =>
  RING_LETTERS.map((letter) => lexicon.byLetter(letter)).map(
    (words) => words.at(daysBetween(FIRST_DAILY, day) % words.length) ?? '',
  );

const ringOf = (words: readonly string[], lexicon: Lexicon): Clue[] =>
  RING_LETTERS.map((letter, place) => clueFor(letter, words[place] ?? '', lexicon));

/** Each call deals a ring with no word of the one before, or of an earlier game while others are left. */
function dealer(level: WordLevel | null, context: PlayContext<Rueda>): () => Clue[] {
  const { lexicon, random } = context;
  const past = context
    .finished()
    .flatMap(({ state }) => state.setup.rings.flat().map(({ wanted }) => wanted.answer));
  const dealt = new Set(dailyWords(context.today, lexicon));
  const isOfLevel = (word: string) => !level || lexicon.entry(word)?.level === level;
  return () => {
    const words = RING_LETTERS.map((letter) => {
      const free = lexicon.byLetter(letter).filter((word) => !dealt.has(word));
      const fitting = free.filter(isOfLevel);
      return drawFresh(fitting.length > 0 ? fitting : free, past, random);
    });
    for (const word of words) dealt.add(word);
    return ringOf(words, lexicon);
  };
}

export function setUp(
  request: Rueda['request'],
  context: PlayContext<Rueda>,
): Verdict<RingSetup, Rueda> {
  switch (request.mode) {
    case 'list':
      return accept(listSetup(request.turns));
    case 'solo':
      return accept({ ...request, rings: [dealer(request.level, context)()] });
    case 'daily':
      if (!isPlayableDay(request.day, context.today)) return refuse({ reason: 'day-unavailable' });
      return accept({
        ...request,
        limit: null,
        rings: [ringOf(dailyWords(request.day, context.lexicon), context.lexicon)],
      });
    case 'duo': {
      const { names, ...options } = request;
      const refusal = checkNames(names.map(tidyName));
      if (refusal) return refuse(refusal);
      const deal = dealer(request.level, context);
      const seatOf = (name: string) => seatFor(tidyName(name), context.players);
      return accept({
        ...options,
        seats: [seatOf(names[0]), seatOf(names[1])],
        rings: [deal(), deal()],
      });
    }
  }
}
