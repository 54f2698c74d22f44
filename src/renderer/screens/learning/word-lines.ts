import { html, nothing } from 'lit';
import { BookOpen } from 'lucide';
import type { MyWord } from '../../../core/learning/my-words';
import { SPELLED_WORD } from '../../../core/words/letters';
import { iconButton } from '../../components/buttons';
import { entryBlock } from '../../components/entry/entry-block';
import { lookUp } from '../../components/entry/word-lookup';

/** No word of the dictionary is longer. */
const LONGEST_HEADWORD = 30;

export const clueLine = ({ written, word, clue, list }: MyWord) => {
  const said = [written === word ? '' : written, clue].filter(Boolean).join(' · ');
  return said
    ? html`<p class="own-words"><b>${list ? `En «${list}»:` : 'Pista:'}</b> ${said}</p>`
    : nothing;
};

export const meaningOf = (mine: MyWord) =>
  html`${entryBlock(mine.word, mine.entry)} ${clueLine(mine)}`;

export const lookUpButton = ({ word }: MyWord) =>
  SPELLED_WORD.test(word) && word.length <= LONGEST_HEADWORD
    ? iconButton(BookOpen, `Ver ${word} en el diccionario`, () => lookUp(word))
    : nothing;
