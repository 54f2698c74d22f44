import { wordsIn } from '../../../src/core/asking/text';
import { WORD_LEVELS, type WordLevel } from '../../../src/core/words/entry';
import { fold } from '../../../src/core/words/letters';
import type { Lexicon } from '../../../src/core/words/lexicon';

/** An example of the glossary that can serve to ask for a word. */
export interface Sentence {
  /** The entry whose example it is. */
  host: string;
  /** The host is the word's own entry. */
  isOwn: boolean;
  level: WordLevel;
  /** The word is no interjection, and neither it nor the sentence has a region or a register. */
  isGeneral: boolean;
}

const rank = (level: WordLevel) => WORD_LEVELS.indexOf(level);
const cost = ({ isOwn, isGeneral, level }: Sentence) =>
  (isOwn ? 0 : 10) + (isGeneral ? 0 : 5) + rank(level);

/** For each word, the best example that has it once, in lower case, and surely as that word. */
export function sentencesByWord(lexicon: Lexicon): Map<string, Sentence> {
  const best = new Map<string, Sentence>();
  for (const host of lexicon.byUse()) {
    const seen = new Set<string>();
    for (const { example, level, labels } of lexicon.entry(host)?.senses ?? []) {
      const words = wordsIn(example);
      // The app takes the first of the host's examples that has the word.
      for (const word of words.filter((word) => !seen.has(word))) {
        const forms = lexicon.dictionaryForms(word);
        const entry = lexicon.entry(forms[0] ?? '');
        const isOnce = words.filter((other) => fold(other) === fold(word)).length === 1;
        const isName = word !== words[0] && !example.includes(word);
        if (!entry || !isOnce || isName) continue;
        const isOwn = entry.word === host;
        if (!isOwn && forms.length > 1) continue;
        const sentence = {
          host,
          isOwn,
          level: isOwn || rank(level) > rank(entry.level) ? level : entry.level,
          isGeneral:
            entry.partOfSpeech !== 'interjección' &&
            labels.length === 0 &&
            (isOwn || entry.labels.length === 0),
        };
        const rival = best.get(word);
        if (!rival || cost(sentence) < cost(rival)) best.set(word, sentence);
      }
      for (const word of words) seen.add(word);
    }
  }
  return best;
}
