import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { fold, FOLDED_WORD, SPELLED_WORD } from '../../core/words/letters';
import {
  isWordLength,
  type GlossaryEntry,
  type Lexicon,
  type SecretList,
  type WordLength,
} from '../../core/words/lexicon';
import { NoticeError } from '../../core/storage/notice';
import type { CoachLists } from '../../core/solver/report';
import { ListFile } from './list-file';

const SPELLED = '[a-zñáéíóúü]';
const SPELLED_WORDS = `${SPELLED}+(?: ${SPELLED}+)*`;
const WITH_TILDES: Record<string, string> = {
  a: '[aá]',
  e: '[eé]',
  i: '[ií]',
  o: '[oó]',
  u: '[uúü]',
};

/** The files of dictionaries/, each read and checked when first needed. */
export class Dictionaries implements Lexicon {
  private readonly files = new Map<string, ListFile>();
  private readonly glossaries = new Map<SecretList, Map<string, GlossaryEntry>>();

  constructor(private readonly folder: string) {}

  accepts(word: string): boolean {
    return isWordLength(word.length) && FOLDED_WORD.test(word) && this.words(word.length).has(word);
  }

  accepted(length: WordLength): string[] {
    return this.words(length).lines();
  }

  secrets(list: SecretList): GlossaryEntry[] {
    return [...this.glossary(list).values()];
  }

  entry(word: string): GlossaryEntry | null {
    return this.glossary(isWordLength(word.length) ? word.length : 'long').get(word) ?? null;
  }

  spellings(word: string): string[] {
    if (!FOLDED_WORD.test(word)) return [word];
    const anyTildes = word.replace(/[aeiou]/g, (vowel) => WITH_TILDES[vowel] ?? vowel);
    const [line] = this.file('spellings.txt', SPELLED_WORDS).startingWith(`${anyTildes}(?=\\s)`);
    return line?.split(' ') ?? [word];
  }

  /** The glossary words of which this spelling is a plural, a feminine or a conjugated form. */
  dictionaryForms(spelling: string): string[] {
    if (!SPELLED_WORD.test(spelling)) return [];
    return this.file('inflections.txt', SPELLED_WORDS)
      .startingWith(`.* ${spelling}(?=\\s)`)
      .map((line) => line.slice(0, line.indexOf(' ')));
  }

  schedule(length: WordLength): string[] {
    return this.file(`daily-${length}.txt`, `[a-zñ]{${length}}`).lines();
  }

  packed(): Uint8Array {
    const file = 'words-all.gz';
    const path = join(this.folder, '..', 'out', file);
    if (!existsSync(path)) throw new NoticeError({ kind: 'list-missing', file });
    try {
      return gunzipSync(readFileSync(path));
    } catch {
      throw new NoticeError({ kind: 'list-damaged', file, line: null });
    }
  }

  coachLists(length: WordLength): CoachLists {
    const ofLength = (word: string) => word.length === length;
    const offensive = this.file('offensive.txt', SPELLED_WORDS).lines().join(' ');
    return {
      accepted: this.accepted(length),
      secrets: [...this.glossary(length).keys()],
      common: this.file('common.txt', '[a-zñ]+').lines().filter(ofLength),
      offensive: [...new Set(fold(offensive).split(' ').filter(ofLength))],
    };
  }

  /** Null when unreadable: the coach can do without. */
  openings(): unknown {
    try {
      return JSON.parse(readFileSync(join(this.folder, 'openings.json'), 'utf8'));
    } catch {
      return null;
    }
  }

  private words(length: WordLength): ListFile {
    return this.file(`words-${length}.txt`, `[a-zñ]{${length}}`);
  }

  private file(name: string, linePattern: string): ListFile {
    const file = this.files.get(name) ?? new ListFile(this.folder, name, linePattern);
    this.files.set(name, file);
    return file;
  }

  private glossary(list: SecretList): Map<string, GlossaryEntry> {
    const loaded = this.glossaries.get(list);
    if (loaded) return loaded;
    const row = `${SPELLED}{${list === 'long' ? '8,20' : list}}(?:\\t[^\\t\\n]+){3}`;
    const glossary = new Map<string, GlossaryEntry>();
    for (const line of new ListFile(this.folder, `secrets-${list}.tsv`, row).lines()) {
      const [word = '', partOfSpeech = '', topic = '', definition = ''] = line.split('\t');
      glossary.set(fold(word), { word, partOfSpeech, topic, definition });
    }
    if (list !== 'long') this.checkWinnable(list, [...glossary.keys()]);
    this.glossaries.set(list, glossary);
    return glossary;
  }

  /** A list cut at the end of a line is well formed, but would refuse the secret itself. */
  private checkWinnable(length: WordLength, secrets: string[]): void {
    const missing = new Set(secrets);
    for (const word of this.accepted(length)) missing.delete(word);
    if (missing.size > 0) {
      throw new NoticeError({ kind: 'list-damaged', file: `words-${length}.txt`, line: null });
    }
  }
}
