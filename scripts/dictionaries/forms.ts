import { FAME } from '../../src/core/words/coach-lists';
import { SECRET_PARTS_OF_SPEECH } from '../../src/core/words/entry';
import { fold } from '../../src/core/words/letters';
import type { Lexicon, WordLength } from '../../src/core/words/lexicon';

function fameOf(spelling: string, weight: number, lexicon: Lexicon): number {
  const entry = lexicon.entry(spelling);
  // The coach recommends everyday words, and can explain only those with an entry.
  if (!entry) return weight > 0 ? FAME.known : FAME.rare;
  // Players are told that the secret is a noun, an adjective or a verb, so «desde» is less likely.
  const isOfSecretKind = SECRET_PARTS_OF_SPEECH.some((part) => part === entry.partOfSpeech);
  return isOfSecretKind ? FAME.everyday : FAME.known;
}

/** The lines of forms-N.txt, which spares the coach the index: a word, its fame, its topics. */
export function formLines(length: WordLength, lexicon: Lexicon): string[] {
  // The order only settles which of two equally good words the coach names.
  const isSecret = ({ spelling }: { spelling: string }) => Number(!!lexicon.secret(fold(spelling)));
  const headwords = lexicon
    .headwords(length)
    .map(({ spelling, weight }) => ({ spelling, weight, fame: fameOf(spelling, weight, lexicon) }))
    .sort((a, b) => b.fame - a.fame || isSecret(b) - isSecret(a) || b.weight - a.weight);
  const lines = new Map<string, string>();
  for (const { spelling, fame } of headwords) {
    const word = fold(spelling);
    const topic = lexicon.entry(spelling)?.topic;
    lines.set(word, `${lines.get(word) ?? `${word} ${fame}`}${topic ? ` ${topic}` : ''}`);
  }
  return [...lines.values()];
}
