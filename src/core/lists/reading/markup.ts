import { decodeHTML } from 'entities/decode';
import { BLANK } from '../../asking/gaps';

const FORMATTING = /^(?:a|b|br|div|em|font|hr|i|img|li|ol|p|small|span|strong|su[bp]|u|ul)$/i;

/** Whether a text that does not say so has Anki's markup: tags that format, and no others. */
export function hasMarkup(text: string): boolean {
  const tags = [...text.matchAll(/<\/?([a-z]+)/gi)].map(([, name = '']) => name);
  const isTelling = /<\/[a-z]+>|<br ?\/?>|<img |&[a-z]{2,8};|\[sound:/i.test(text);
  return isTelling && tags.every((name) => FORMATTING.test(name));
}

/** The text of a field of Anki's, without its markup or sounds. */
export const plainField = (field: string): string =>
  decodeHTML(
    field
      .replace(/<\/?(?:br|div|p|li)\b[^<>]*>/gi, ' ')
      .replace(/<\/?[a-z][^<>]*>|\[sound:[^[\]]*\]/gi, ''),
  );

const CLOZE = /\{\{c\d+::([^{}]*?)(?:::([^{}]*))?\}\}/g;
const MOST_CLOZES = 10;

/** A word and its sentence for each gap of a cloze note. None for any other text. */
export function clozesIn(text: string): [string, string][] {
  if (!text.includes('{{c')) return [];
  return [...text.matchAll(CLOZE)]
    .slice(0, MOST_CLOZES)
    .map(({ 1: word = '', index }) => [
      word,
      text.replace(CLOZE, (_, other: string, hint: string | undefined, at: number) =>
        at !== index ? other : hint ? `${BLANK} (${hint})` : BLANK,
      ),
    ]);
}
