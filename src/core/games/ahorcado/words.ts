import { SECRET_PARTS_OF_SPEECH, type GlossaryEntry, type WordLevel } from '../../words/entry';
import { fold } from '../../words/letters';
import { SECRET_LISTS, type Lexicon } from '../../words/lexicon';

const SHORT_WORD = /^.{3,4}$/;
/** Defined because people meet them, but clipped or pet forms of other words. */
const NEVER_DEALT = ['buen', 'gran', 'mami', 'papi', 'san'];

/** The secrets and, for beginners, the basic words that are too short for a board. */
export function wordsToDeal(level: WordLevel | null, lexicon: Lexicon): GlossaryEntry[] {
  const secrets = SECRET_LISTS.flatMap((list) => lexicon.secrets(list));
  if (level !== 'básico') return secrets;
  const isFit = ({ word, partOfSpeech, labels }: GlossaryEntry) =>
    SHORT_WORD.test(word) &&
    lexicon.accepts(fold(word)) &&
    labels.length === 0 &&
    SECRET_PARTS_OF_SPEECH.some((part) => part === partOfSpeech) &&
    !NEVER_DEALT.includes(word) &&
    !lexicon.isOffensive(fold(word));
  return [...secrets, ...lexicon.entries({ level }).filter(isFit)];
}
