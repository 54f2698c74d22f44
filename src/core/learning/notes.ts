import { joinedTexts } from '../values/edits';
import type { Note } from './answers-and-marks';

/** Of all the notes on one word, those that none was written over: two, if two computers wrote. */
export function standingNotes(notes: readonly Note[]): Note[] {
  const replaced = new Set(notes.flatMap(({ replaces }) => replaces));
  return notes.filter(({ id }) => !replaced.has(id));
}

export function noteText(notes: readonly Note[]): string {
  const texts = standingNotes(notes).map(({ text }) => text);
  return texts.length === 1 ? (texts[0] ?? '') : joinedTexts(texts);
}
