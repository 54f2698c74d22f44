import type { LetterMark } from '../asking/differences';
import type { Miss } from './item';
import { judgeSpelling, lessonsFor, type Lesson } from './lessons';
import { casedLesson, casedMarks } from './names';

export interface Explanation {
  /** Null when nothing like the word was typed. */
  marks: LetterMark[] | null;
  lessons: Lesson[];
}

export function explainMiss({ item, word, typed }: Miss): Explanation {
  const { marks } = judgeSpelling({ ...item, parts: [] }, typed);
  const same = marks.filter(({ kind }) => kind === 'same' || kind === 'tilde').length;
  return {
    marks: same * 3 >= marks.length ? casedMarks(marks, word) : null,
    lessons: lessonsFor(item, typed).map((lesson) => casedLesson(lesson, item.parts, word)),
  };
}
