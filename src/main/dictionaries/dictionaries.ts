import type { CoachLists } from '../../core/words/coach-lists';
import { paradigmOf, type Paradigm } from '../../core/words/conjugation';
import { NoticeError } from '../../core/storage/notice';
import { onDemand } from '../../core/values/on-demand';
import { readSyllables, type GlossaryEntry, type Syllables } from '../../core/words/entry';
import { fold } from '../../core/words/letters';
import {
  isWordLength,
  SECRET_LISTS,
  type DailySeries,
  type Lexicon,
  type SecretList,
  type WordLength,
} from '../../core/words/lexicon';
import type { WordIndex } from '../../core/words/word-index';
import { WordService } from '../../core/words/word-service';
import type { PracticeWords, WordSpelling } from '../../core/words/word-spelling';
import { BoardWords } from './board-words';
import { readForms } from './forms';
import { INITIALS, initialOf, Secrets, Volume } from './glossary';
import { indexFileFor, readIndex } from './index-file';
import { KeyedLines } from './keyed-lines';
import { PatternedForms } from './patterned-forms';
import { readBytes, readList, readText, SPELLED, FOLDED, HEADWORD } from './read-list';
import { SortedLines } from './sorted-lines';
import { SpellingBook } from './spelling-book';

const secretListFor = ({ length }: string): SecretList => (isWordLength(length) ? length : 'long');

/** The word service on the files of dictionaries/, each read and checked when first needed. */
export class Dictionaries extends WordService implements Lexicon {
  constructor(private readonly folder: string) {
    super();
  }

  /** A board has a small list of its own, so that it need not wait for the index. */
  accepts(word: string): boolean {
    if (isWordLength(word.length)) return this.boardWords(word.length).has(word);
    return this.readings(word).length > 0;
  }

  isOffensive(word: string): boolean {
    return this.offensive().has(word);
  }

  isProperName(spelling: string): boolean {
    return this.properNames().has(spelling);
  }

  accepted(length: WordLength): string[] {
    return this.boardWords(length).all();
  }

  secrets(list: SecretList): GlossaryEntry[] {
    return [...this.secretsOf(list).rows()];
  }

  /** Reads what a board needs, so that a damaged file is named before a game. */
  prepareBoard(length: WordLength): void {
    this.secretsOf(length);
  }

  secret(word: string): GlossaryEntry | null {
    return this.secretsOf(secretListFor(word)).row(word);
  }

  schedule(series: DailySeries): string[] {
    const line = series === 'tildes' ? `${SPELLED}{5,7}` : `${FOLDED}{${series}}`;
    return readList(this.folder, `daily-${series}.txt`, line);
  }

  byLetter(letter: string): string[] {
    return this.wordsAfter('by-letter.txt', letter);
  }

  readonly byUse: () => string[] = onDemand(() => readList(this.folder, 'by-use.txt', HEADWORD));

  inflections(word: string): string[] {
    return this.patterned('inflections.txt').of(word).flat();
  }

  family(word: string): string[] {
    return this.wordsAfter('families.txt', word);
  }

  prepare(): void {
    for (const initial of INITIALS) this.volume(initial);
    for (const list of SECRET_LISTS) this.secretsOf(list);
    this.search('tuve', 1);
    this.verbReadings('tuve');
  }

  spellingOf(spelling: string): WordSpelling | null {
    return this.spellingBook().of(spelling, this);
  }

  spellingPractice(): readonly PracticeWords[] {
    return this.spellingBook().practice;
  }

  coachLists(length: WordLength): CoachLists {
    const isOffensive = (word: string) => this.isOffensive(word);
    return {
      forms: this.forms(length),
      common: () => this.common(length),
      accepted: () => this.accepted(length).filter((word) => !isOffensive(word)),
      inflected: () =>
        this.index(length)
          .under('', (word) => word.length === length)
          .filter(({ forms }) => forms.some(({ word }) => this.row(word)))
          .map(({ spelling }) => fold(spelling)),
      isOffensive,
    };
  }

  openings(): unknown {
    try {
      return JSON.parse(readBytes(this.folder, 'openings.json').toString());
    } catch {
      return null;
    }
  }

  protected index(letters: number): WordIndex {
    return this.indexIn(indexFileFor(letters));
  }

  protected paradigm(verb: string): Paradigm | null {
    const stored = this.patterned('conjugations.txt').of(verb);
    return stored.length > 0 ? paradigmOf(stored) : null;
  }

  protected row(spelling: string): GlossaryEntry | undefined {
    return this.secretSpelt(spelling)[0] ?? this.volume(initialOf(spelling)).senses(spelling)[0];
  }

  protected senses(spelling: string): GlossaryEntry[] {
    return [...this.secretSpelt(spelling), ...this.volume(initialOf(spelling)).senses(spelling)];
  }

  protected readonly rows: () => GlossaryEntry[] = onDemand(() => {
    const { compare } = new Intl.Collator('es');
    const words = new Set([
      ...INITIALS.flatMap((initial) => this.volume(initial).words()),
      ...SECRET_LISTS.flatMap((list) => this.secrets(list)).map(({ word }) => word),
    ]);
    return [...words].sort(compare).flatMap((word) => this.row(word) ?? []);
  });

  private secretSpelt(spelling: string): GlossaryEntry[] {
    const secret = this.secret(fold(spelling));
    return secret?.word === spelling ? [secret] : [];
  }

  protected syllables(spelling: string): Syllables | null {
    const line = this.syllableLines().lineOf(spelling);
    return line ? readSyllables(line) : null;
  }

  private readonly boardWords = onDemand(
    (length: WordLength) => new BoardWords(this.folder, length),
  );

  private readonly indexIn = onDemand((file: string) => readIndex(this.folder, file));

  private readonly forms = onDemand((length: WordLength) => readForms(this.folder, length));

  private readonly common = onDemand((length: WordLength) =>
    readList(this.folder, 'common.txt', `${FOLDED}+`).filter((word) => word.length === length),
  );

  private readonly spellingBook = onDemand(() => new SpellingBook(this.folder));

  private readonly volume = onDemand((initial: string) => new Volume(this.folder, initial));

  private readonly patterned = onDemand((file: string) => new PatternedForms(this.folder, file));

  /** The rest of the line that starts with that word. */
  private wordsAfter(file: string, first: string): string[] {
    return this.byFirstWord(file).linesOf(first)[0]?.split(' ').slice(1) ?? [];
  }

  private readonly byFirstWord = onDemand((file: string) => {
    const text = readText(this.folder, file, HEADWORD);
    return new KeyedLines(text, (line) => line.slice(0, line.indexOf(' ')));
  });

  private readonly secretsOf = onDemand((list: SecretList) => {
    const secrets = new Secrets(this.folder, list);
    // A list cut at the end of a line is well formed, but would refuse the secret itself.
    if (list !== 'long' && !secrets.folded().every((word) => this.accepts(word))) {
      throw new NoticeError({ kind: 'list-damaged', file: `words-${list}.txt`, line: null });
    }
    return secrets;
  });

  private readonly properNames = onDemand(
    () => new Set(readList(this.folder, 'proper-names.txt', `${SPELLED}+`)),
  );

  private readonly offensive = onDemand(() => {
    const lines = readList(this.folder, 'offensive.txt', `${SPELLED}+(?: ${SPELLED}+)*`);
    return new Set(fold(lines.join(' ')).split(' '));
  });

  private readonly syllableLines = onDemand(() => {
    const text = readText(this.folder, 'syllables.txt', `'?${SPELLED}+(?:-'?${SPELLED}+)*`);
    return new SortedLines(Buffer.from(`\n${text}\n`), (line) => line.replace(/[-']/g, ''));
  });
}
