import { createRequire } from 'node:module';
import type { Syllables } from '../../src/core/words/entry';

const silabea = createRequire(import.meta.url)('silabea') as {
  getSilabas(word: string): { silabas: { silaba: string }[] };
};

/** Breaks that silabea misses: after a prefix that is said apart, and before an h. */
const MISSED_BREAK =
  /(?<=^(?:des|ex|in|an|ad|sub))(?=h)|(?<=^sub)(?=[rl](?!im|ev))|(?<=[aeoáéíóú])(?=h[aeoáéíóú])|(?<=[aeiou])(?=h[iu][aeoáéó])/;

/** An h does not part a diphthong: ahu-ma-do, prohi-bir. */
const endsBeforeDiphthong = (part: string, next: string) =>
  /[aeiouáéó]$/.test(part) && /^h[iu](?![aeoáéó])/.test(next) && part.at(-1) !== next[1];

/** By the rules of the tilde. A final y counts as a consonant: vi-rrey. */
function stressOf(word: string, parts: string[]): number {
  if (/.{4}mente$/.test(word)) return parts.length - 2;
  const written = parts.findIndex((part) => /[áéíóú]/.test(part));
  if (written >= 0) return written;
  const isLlana = /[aeiou][ns]?$|[^aeiou]y$|ckey$/.test(word);
  return Math.max(0, parts.length - (isLlana ? 2 : 1));
}

export function syllablesOf(word: string): Syllables {
  const parts: string[] = [];
  for (const piece of word.split(MISSED_BREAK)) {
    for (const { silaba } of silabea.getSilabas(piece).silabas) {
      const joins = endsBeforeDiphthong(parts.at(-1) ?? '', silaba);
      parts.push(joins ? `${parts.pop()}${silaba}` : silaba);
    }
  }
  return { parts, stressed: stressOf(word, parts) };
}
