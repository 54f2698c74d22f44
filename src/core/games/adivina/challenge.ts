import { fold, normalize } from '../../words/letters';
import { isWordLength, type Lexicon } from '../../words/lexicon';
import { unknownWord } from '../../words/unknown-word';
import { accept, refuse, type Decision } from '../../play/decision';
import { encodeChallenge } from './challenge-code';
import type { TimeLimit } from './limits';
import type { Adivina } from './types';

export function createChallenge(
  typed: string,
  limit: TimeLimit,
  lexicon: Lexicon,
): Decision<{ code: string; length: number }, Adivina['refusal']> {
  const word = fold(normalize(typed.trim()));
  if (!isWordLength(word.length)) return refuse({ reason: 'challenge-length' });
  if (!lexicon.accepts(word))
    return refuse(unknownWord(word, lexicon, (offer) => isWordLength(offer.length)));
  return accept({ code: encodeChallenge({ word, limit }), length: word.length });
}
