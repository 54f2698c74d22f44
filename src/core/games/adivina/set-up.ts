import { turnSlot } from '../../lists/list-turn';
import { accept, refuse } from '../../values/decision';
import { isPlayableDay } from '../../play/daily';
import type { PlayContext, Verdict } from '../../play/rules';
import { lettersOf, usualPuzzle } from '../../tiles/puzzle';
import type { Lexicon } from '../../words/lexicon';
import { choiceIn, chosenWords, drawChosen, NO_SUCH_WORDS } from '../../words/word-choice';
import { secretOf, usualSpelling } from './challenges/challenge';
import { decodeChallenge } from './challenges/challenge-code';
import { dailyWord } from './daily/daily';
import { levelIn } from './level';
import { listSetup } from './list-play';
import type { Adivina, AdivinaSetup } from './types';
import { drawVariant, variantPuzzle, VARIANTS, type VariantName } from './variants/variants';

const randomSlot = (length: number) => `adivina-${length}`;
const dailySlot = (series: number | 'tildes', day: string) => `daily-${series}-${day}`;
const variantSlot = (name: VariantName, length: number) => `${name}-${length}`;

export function slot(setup: AdivinaSetup): string {
  switch (setup.mode) {
    case 'random':
      return randomSlot(lettersOf(setup));
    case 'daily':
      return dailySlot(lettersOf(setup), setup.day);
    case 'challenge':
      return `challenge-${setup.occasion}`;
    case 'list':
      return turnSlot(setup.turn);
    case 'variant':
      return setup.day
        ? dailySlot('tildes', setup.day)
        : variantSlot(setup.variant, lettersOf(setup));
  }
}

export const isPlayedOnce = (setup: AdivinaSetup): boolean =>
  'day' in setup || setup.mode === 'list' || setup.mode === 'challenge';

const pastSecrets = (inSlot: string, context: PlayContext<Adivina>): string[] =>
  context
    .finished()
    .flatMap(({ state: { setup } }) => (slot(setup) === inSlot ? setup.secrets : []));

const puzzleOf = (word: string, lexicon: Lexicon) => usualPuzzle(usualSpelling(word, lexicon));

export function setUp(
  request: Adivina['request'],
  context: PlayContext<Adivina>,
): Verdict<AdivinaSetup, Adivina> {
  const { lexicon, settings, today } = context;
  const base = { game: 'adivina', hard: settings.hardMode } as const;
  switch (request.mode) {
    case 'random': {
      const { length, limit } = request;
      const level = levelIn(settings);
      const secret = drawChosen({
        entries: lexicon.secrets(length),
        choice: level.choice,
        past: pastSecrets(randomSlot(length), context),
        random: context.random,
      });
      if (!secret) return refuse(NO_SUCH_WORDS);
      return accept({ ...base, mode: 'random', ...usualPuzzle(secret), limit, ...level });
    }
    case 'daily': {
      const { day, length } = request;
      if (!isPlayableDay(day, today)) return refuse({ reason: 'day-unavailable' });
      if (pastSecrets(dailySlot(length, day), context).length > 0) {
        return refuse({ reason: 'day-spent' });
      }
      const puzzle = puzzleOf(dailyWord(lexicon.schedule(length), day), lexicon);
      return accept({ ...base, mode: 'daily', day, ...puzzle, limit: null });
    }
    case 'challenge': {
      const decoded = decodeChallenge(request.message);
      if ('refusal' in decoded) return decoded;
      // The word may have left the lists since the code was made; the code still plays.
      const puzzle = usualPuzzle(secretOf(decoded.accepted, lexicon));
      const { limit } = decoded.accepted;
      const occasion = `${puzzle.secrets[0]}-${limit ?? 'free'}`;
      return accept({ ...base, mode: 'challenge', occasion, ...puzzle, limit });
    }
    case 'list':
      return accept(listSetup(request.turn));
    case 'variant': {
      const { variant, length } = request;
      const past = pastSecrets(variantSlot(variant, length), context);
      // The level, but no topic: some have too few words for a variant.
      const choice = choiceIn({ ...settings, wordTopic: null });
      const entries = chosenWords(lexicon.secrets(length), choice);
      const puzzle = drawVariant(variant, entries, past, context.random);
      if (!puzzle) return refuse(NO_SUCH_WORDS);
      // No word could keep the greens of several boards.
      const hard = base.hard && VARIANTS[variant].boards === 1;
      return accept({
        ...base,
        mode: 'variant',
        variant,
        ...puzzle,
        limit: null,
        hard,
        ...(choice && { choice }),
      });
    }
    case 'daily-tildes': {
      const { day } = request;
      if (!isPlayableDay(day, today)) return refuse({ reason: 'day-unavailable' });
      const puzzle = variantPuzzle('tildes', [dailyWord(lexicon.schedule('tildes'), day)]);
      return accept({ ...base, mode: 'variant', variant: 'tildes', day, ...puzzle, limit: null });
    }
  }
}
