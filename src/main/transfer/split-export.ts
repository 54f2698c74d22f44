/** No record nests half as deep, or is nearly as long. */
const MAX_DEPTH = 16;
const MAX_RECORD_LENGTH = 16_000_000;
const MAX_OUTLINE_LENGTH = 100_000;

export type Piece = { item: string } | { outline: string | null };

/**
 * Cuts a JSON document into the items of its top-level lists and, last, the outline that is left
 * around them: null when that is beyond any export. `JSON.parse` on the whole would freeze the
 * window on a long history, and exhaust the memory on a file of nested brackets.
 */
export function* splitExport(text: string): Generator<Piece> {
  let outline = '';
  /** Where the text that has not been handed over or added to the outline starts. */
  let from = 0;
  let depth = 0;
  let isInList = false;
  let isInString = false;
  for (let at = 0; at < text.length; at++) {
    const character = text[at];
    const room = isInList ? MAX_RECORD_LENGTH : MAX_OUTLINE_LENGTH - outline.length;
    if (depth > MAX_DEPTH || at - from > room) break;

    if (isInString) {
      if (character === '\\') at++;
      else isInString = character !== '"';
    } else if (character === '"') {
      isInString = true;
    } else if (character === '[' && depth === 1) {
      outline += text.slice(from, at + 1);
      [from, depth, isInList] = [at + 1, 2, true];
    } else if (isInList && depth === 2 && (character === ',' || character === ']')) {
      const item = text.slice(from, at).trim();
      if (item) yield { item };
      [from, depth, isInList] = character === ',' ? [at + 1, 2, true] : [at, 1, false];
    } else if (character === '[' || character === '{') {
      depth++;
    } else if (character === ']' || character === '}') {
      depth--;
    }
  }
  yield {
    outline:
      depth !== 0 || text.length - from > MAX_OUTLINE_LENGTH ? null : outline + text.slice(from),
  };
}
