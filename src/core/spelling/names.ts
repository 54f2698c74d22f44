import type { LetterMark } from '../asking/differences';
import { normalize } from '../words/letters';
import type { Part } from './item';
import type { Lesson } from './lessons';
import { ruleOf } from './rules';

const shownPart = ({ word, at }: Part, shown: string) => shown.slice(at, at + word.length);

/** A capital makes a name, unless it only opens a sentence. */
export function isName(part: Part, shown: string, written: string): boolean {
  const opensSentence = part.at === 0 && /[.?!]$/.test(written);
  return !opensSentence && shownPart(part, shown) !== part.word;
}

/** A name's letters follow the rules, but «Mercedes» is no plural and «Granada» no participle. */
export function asName(part: Part): Part {
  const notes = part.notes.filter(({ rule, base, kin }) => {
    const { verbs, adjectives, relatives, link } = ruleOf(rule) ?? {};
    return ![base, kin, verbs, adjectives, relatives, link].some(Boolean);
  });
  return { ...part, notes, relative: null, alikes: [], also: [], rare: [] };
}

export function casedLesson(lesson: Lesson, parts: readonly Part[], shown: string): Lesson {
  if (!('word' in lesson)) return lesson;
  const part = parts.find(({ word }) => word === lesson.word);
  const word = part ? shownPart(part, shown) : lesson.word;
  if (lesson.kind !== 'rule' || !lesson.syllables) return { ...lesson, word };
  const letters = [...word];
  const cased = lesson.syllables.parts.map(({ length }) => letters.splice(0, length).join(''));
  return { ...lesson, word, syllables: { ...lesson.syllables, parts: cased } };
}

/** What was typed is kept in lower case, so it takes the capital too, which is then no difference. */
export function casedMarks(marks: readonly LetterMark[], shown: string): LetterMark[] {
  const letters = [...shown];
  return marks.map((mark, at) => {
    const letter = mark.wanted === '' ? undefined : letters.shift();
    if (!letter || letter === mark.wanted || normalize(letter) !== mark.wanted) return mark;
    const typed = marks[at - 1]?.kind === 'extra' ? mark.typed : mark.typed.toUpperCase();
    return { ...mark, typed, wanted: letter };
  });
}
