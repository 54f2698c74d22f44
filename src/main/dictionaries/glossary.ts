import { ARTICLES, WORD_LEVELS, type GlossaryEntry } from '../../core/words/entry';
import { SECRET_LISTS } from '../../core/words/lexicon';
import { readList, SPELLED } from './read-list';

export const GLOSSARY_LISTS = [...SECRET_LISTS, 'others'] as const;
export type GlossaryList = (typeof GLOSSARY_LISTS)[number];

const CELL = '\\t[^\\t\\n]+';
const LATER_COLUMNS = `\\t(?:${ARTICLES.join('|')}|-)\\t(?:${WORD_LEVELS.join('|')})${CELL}`;
const LETTERS = { 5: '5', 6: '6', 7: '7', long: '8,20', others: '1,' };

export function readGlossary(folder: string, list: GlossaryList): GlossaryEntry[] {
  const file = list === 'others' ? 'glossary.tsv' : `secrets-${list}.tsv`;
  const row = `${SPELLED}{${LETTERS[list]}}(?:${CELL}){3}(?:${LATER_COLUMNS})?`;
  return readList(folder, file, row).map((line) => {
    const [word = '', partOfSpeech = '', topic = '', definition = '', article, level, example] =
      line.split('\t');
    return {
      word,
      partOfSpeech,
      topic,
      definition,
      article: ARTICLES.find((known) => known === article) ?? null,
      level: WORD_LEVELS.find((known) => known === level) ?? null,
      example: example ?? null,
    };
  });
}
