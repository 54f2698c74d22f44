import type { GlossaryEntry } from './entry';

/** «To run», «run» and «the run» are all looked for as «run». */
const keyOf = (english: string) =>
  english
    .toLowerCase()
    .replaceAll('’', "'")
    .replace(/[^\p{L}\d']+/gu, ' ')
    .trim()
    .replace(/^(to|the|an?) /, '');

/** From an English equivalent to the words that have it. */
export class EnglishIndex {
  private readonly words = new Map<string, { word: string; place: number }[]>();

  /** The senses of each word, the most used word first. */
  constructor(entries: readonly (readonly GlossaryEntry[])[]) {
    for (const senses of entries) {
      senses.forEach(({ word, english, labels }, nth) => {
        // What is in brackets only tells two senses apart: «bank (of a river)».
        const equivalents = english.replace(/\(.*?\)/g, '').split(/[,;]/);
        equivalents.forEach((equivalent, at) => {
          const key = keyOf(equivalent);
          const place = Math.sign(nth) + Math.sign(at) + Math.sign(labels.length);
          this.words.set(key, [...(this.words.get(key) ?? []), { word, place }]);
        });
      });
    }
  }

  /** A word's main and general meaning comes before a further or a regional one. */
  wordsFor(english: string): string[] {
    const key = keyOf(english);
    const found = [...((key && this.words.get(key)) || [])].sort((a, b) => a.place - b.place);
    return [...new Set(found.map(({ word }) => word))];
  }
}
