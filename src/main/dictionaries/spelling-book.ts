import { wordsIn } from '../../core/asking/text';
import { type Syllables, type WordLevel } from '../../core/words/entry';
import type { Lexicon } from '../../core/words/lexicon';
import type { PracticeWords, WordSpelling } from '../../core/words/word-spelling';
import { readZipped, wordOf } from './read-list';
import { SortedLines } from './sorted-lines';
import { readSoundAlikes, type SoundAlike } from './sound-alikes';

/** Its format is in docs/spelling.md. */
export const SPELLING_FILE = 'spelling.gz';
export const EXCEPTION_MARK = '!';

const listed = (column = '') => column.split(',').filter(Boolean);

const unmarked = (text: string) => text.replace(EXCEPTION_MARK, '');
const isMarked = (text: string) => text.endsWith(EXCEPTION_MARK);

function ruleIn(text: string) {
  const [own = '', kin] = text.split('~');
  const [rule = '', base] = own.split('=');
  return {
    rule: unmarked(rule),
    isException: isMarked(rule),
    ...(base && { base }),
    ...(kin && { kin }),
  };
}

/** The stressed syllable's index, then each one's length: `124` for «ca-mión». */
export const syllableLengths = ({ parts, stressed }: Syllables): string =>
  [stressed, ...parts.map(({ length }) => length)].join('');

function syllablesIn(word: string, digits: string): Syllables {
  const [stressed = 0, ...lengths] = [...digits].map(Number);
  const letters = [...word];
  return { stressed, parts: lengths.map((length) => letters.splice(0, length).join('')) };
}

function practiceIn(line: string): PracticeWords {
  const [topic = '', level, words] = line.split('\t');
  return {
    topic,
    level: level as WordLevel,
    words: listed(words).map((item) => ({ word: item.replace(/^\d+/, ''), at: parseInt(item) })),
  };
}

/** The words stay as bytes: a round asks about ten of them, and a list about a few more. */
export class SpellingBook {
  readonly practice: PracticeWords[];
  private readonly lines: SortedLines;
  private readonly alikes: SoundAlike[];

  constructor(folder: string) {
    const bytes = readZipped(folder, SPELLING_FILE);
    const wordsAt = bytes.indexOf('\n\n');
    this.practice = bytes.toString('utf8', 0, wordsAt).split('\n').map(practiceIn);
    this.lines = new SortedLines(bytes.subarray(wordsAt + 1), wordOf);
    this.alikes = readSoundAlikes(folder);
  }

  of(word: string, lexicon: Pick<Lexicon, 'entry' | 'meaning'>): WordSpelling | null {
    const line = this.lines.lineOf(word);
    if (line === null) return null;
    const [, syllables, tilde, notes, relative = '', also, host = ''] = line.split('\t');
    const own = this.alikes.filter((alike) => alike.word === word);
    const sense = lexicon
      .entry(host)
      ?.senses.find(({ example }) => wordsIn(example).includes(word));
    const meant = lexicon.meaning(word);
    return {
      notes: listed(notes).map((note) => ({
        at: parseInt(note),
        ...ruleIn(note.replace(/^\d+/, '')),
      })),
      tilde: tilde ? ruleIn(tilde) : null,
      syllables: syllables ? syllablesIn(word, syllables) : null,
      // A sound-alike's sentences may use it in a sense of another family.
      relative: relative === '' || own.length > 0 ? null : relative,
      also: listed(also).map(unmarked),
      rare: listed(also).filter(isMarked).map(unmarked),
      isForm: meant?.word !== word,
      alikes: this.alikes
        .filter(({ set }) => set === own[0]?.set)
        .map(({ word, meaning, sentences }) => ({ word, meaning, sentences })),
      sentences:
        own.length === 0 && sense ? [sense.example] : own.flatMap(({ sentences }) => sentences),
      meaning: (meant?.word === host ? sense : meant)?.definition ?? null,
    };
  }
}
