import { fold } from '../../words/letters';
import type { Lexicon, WordLength } from '../../words/lexicon';
import { drawFresh } from '../../values/random';
import { accept, refuse, type Decision, type PlayContext } from '../../play/rules';
import { decodeChallenge } from './challenge-code';
import { dailyWord, isPlayableDay } from './daily';
import type { Adivina, AdivinaSetup } from './types';

const randomSlot = (length: number) => `adivina-${length}`;
const dailySlot = (length: number, day: string) => `daily-${length}-${day}`;

export function slot(setup: AdivinaSetup): string {
  if (setup.mode === 'daily') return dailySlot(setup.secret.length, setup.day);
  return setup.mode === 'random' ? randomSlot(setup.secret.length) : 'challenge';
}

function spelled(word: string, lexicon: Lexicon): string {
  return lexicon.entry(word)?.word ?? lexicon.spellings(word)[0] ?? word;
}

function drawSecret(length: WordLength, context: PlayContext): string {
  const pool = context.lexicon.secrets(length).map(({ word }) => fold(word));
  return drawFresh(pool, context.pastSecrets(randomSlot(length)).map(fold), context.random);
}

export function setUp(request: Adivina['request'], context: PlayContext): Decision<AdivinaSetup> {
  const { lexicon, settings, today } = context;
  const base = { game: 'adivina', hard: settings.hardMode } as const;
  switch (request.mode) {
    case 'random': {
      const secret = spelled(drawSecret(request.length, context), lexicon);
      return accept({ ...base, mode: 'random', secret, limit: request.limit });
    }
    case 'daily': {
      const { day, length } = request;
      if (!isPlayableDay(day, today)) return refuse({ reason: 'day-unavailable' });
      if (context.pastSecrets(dailySlot(length, day)).length > 0) {
        return refuse({ reason: 'day-spent' });
      }
      const secret = spelled(dailyWord(lexicon.schedule(length), day), lexicon);
      return accept({ ...base, mode: 'daily', day, secret, limit: null });
    }
    case 'challenge': {
      const decoded = decodeChallenge(request.message);
      if ('refusal' in decoded) return decoded;
      // The word may have left the lists since the code was made; the code still plays.
      const { word, limit } = decoded.accepted;
      return accept({ ...base, mode: 'challenge', secret: spelled(word, lexicon), limit });
    }
  }
}
