import { onDemand } from '../values/on-demand';
import { conjugate, type Cell, type Paradigm } from './conjugation';
import { EnglishIndex } from './english';
import { type Entry, type GlossaryEntry, type Syllables, type WordLevel } from './entry';
import { fold, normalize } from './letters';
import type { EntryFilter, Match, Spelling } from './lexicon';
import { confusionsOf, LONGEST_WORD, slipsOf } from './misspellings';
import { splitsOf } from './pronouns';
import { MOST_USED, type Reading } from './reading';
import { bestFirst, Headwords, search } from './search';
import { afterPronouns, withJoinedPronouns, type Tables, type VerbReading } from './verb-forms';
import type { WordIndex } from './word-index';

/** Counts of use come from subtitles, where children's words are rare. */
const LEAST_FAMILIARITY: Record<WordLevel, number> = { básico: 0.5, medio: 0.3, avanzado: 0.1 };

const unique = <Item>(items: Item[]): Item[] => [...new Set(items)];

/** The answers about words. A subclass says where the lists come from. */
export abstract class WordService {
  abstract accepts(word: string): boolean;
  abstract isOffensive(word: string): boolean;
  abstract readonly byUse: () => readonly string[];
  protected abstract paradigm(verb: string): Paradigm | null;
  /** One that has every word of up to so many letters. */
  protected abstract index(letters: number): WordIndex;
  protected abstract row(spelling: string): GlossaryEntry | undefined;
  /** A row for each sense, the commonest first. */
  protected abstract senses(spelling: string): GlossaryEntry[];
  /** In alphabetical order. */
  protected abstract readonly rows: () => readonly GlossaryEntry[];
  protected abstract syllables(spelling: string): Syllables | null;

  private readonly catalogue = onDemand(() => new Headwords(this.byUse()));
  private readonly english = onDemand(
    () => new EnglishIndex(this.byUse().map((word) => this.senses(word))),
  );

  private readonly tables: Tables = {
    paradigm: (verb) => this.paradigm(verb),
    verbsOf: (word) =>
      unique(
        this.readings(word).flatMap(({ forms }) =>
          forms.flatMap((form) => (form.isVerb ? form.word : [])),
        ),
      ),
  };

  verbWithPronoun(word: string): string | null {
    if (word.length > LONGEST_WORD || this.accepts(word)) return null;
    const [tabled] = withJoinedPronouns(word, this.tables);
    // A verb with no entry has no table, but its infinitive and gerund are plain to see.
    const hosts = splitsOf(word).filter(({ host }) => /(r|ndo)$/.test(host));
    return tabled?.verb ?? hosts.flatMap(({ host }) => this.tables.verbsOf(host))[0] ?? null;
  }

  conjugation(verb: string): Cell[] | null {
    const [paradigm, haber] = [this.paradigm(verb), this.paradigm('haber')];
    return paradigm && haber && conjugate(paradigm, haber);
  }

  verbReadings(text: string): VerbReading[] {
    const words = fold(normalize(text)).trim().split(/\s+/);
    const [word = ''] = words;
    if (words.some(({ length }) => length > LONGEST_WORD)) return [];
    const joined = words.length === 1 ? withJoinedPronouns(word, this.tables) : [];
    return [...afterPronouns(words, this.tables), ...joined];
  }

  fromEnglish(text: string): string[] {
    return this.english().wordsFor(text);
  }

  spellings(word: string): string[] {
    const known = this.readings(word).map(({ spelling }) => spelling);
    return known.length > 0 ? known : [word];
  }

  dictionaryForms(spelling: string): string[] {
    const forms = this.reading(spelling)?.forms.map(({ word }) => word) ?? [];
    return this.row(spelling) ? unique([spelling, ...forms]) : forms;
  }

  familiarity(spelling: string): number {
    return this.familiarityOf(this.reading(spelling) ?? { spelling, use: 0 });
  }

  soundAlikes(word: string): string[] {
    if (word.length > LONGEST_WORD) return [];
    const once = confusionsOf(word);
    const known = this.offers(word, once);
    return known.length > 0 ? known : this.offers(word, once.flatMap(confusionsOf));
  }

  nearMisses(word: string): string[] {
    if (word.length > LONGEST_WORD) return [];
    return unique([...this.soundAlikes(word), ...this.offers(word, slipsOf(word))]);
  }

  entry(spelling: string): Entry | null {
    const senses = this.senses(spelling);
    return senses[0] ? { ...senses[0], senses, syllables: this.syllables(spelling) } : null;
  }

  meaning(spelling: string): Entry | null {
    if (this.row(spelling)) return this.entry(spelling);
    // An old game may hold a spelling that has since been mended.
    const known = this.spellings(fold(spelling));
    const [word = spelling] = known.includes(spelling) ? [spelling] : known;
    return this.explain(word).entries[0] ?? null;
  }

  lookUp(text: string): Spelling[] {
    const typed = normalize(text).trim();
    const accepted = this.readings(fold(typed)).map(({ spelling }) => spelling);
    // No game takes a phrase or a verb with «se», so the index has neither.
    const known = accepted.length > 0 ? accepted : this.catalogue().spelt(fold(typed));
    // Letters without tildes may stand for any spelling, unless they have an entry as they are.
    const isMeant = this.row(typed) || (typed !== fold(typed) && known.includes(typed));
    return unique(isMeant ? [typed, ...known] : known).map((word) => this.explain(word));
  }

  search(text: string, limit: number): Match[] {
    return search(text, limit, this, this.catalogue(), (prefix) =>
      this.index(Infinity).under(prefix),
    );
  }

  entries({ topic, level }: EntryFilter = {}): GlossaryEntry[] {
    return this.rows().filter(
      (row) => (!topic || row.topic === topic) && (!level || row.level === level),
    );
  }

  headwords(length: number): { spelling: string; weight: number }[] {
    return this.index(length)
      .under('', (word) => word.length === length && !this.isOffensive(word))
      .filter(({ spelling, forms }) => forms[0]?.word === spelling)
      .map(({ spelling, use, forms }) => {
        // The uses of «aleja» are those of «alejar», and say nothing of the rare noun.
        const isShadowed = !this.row(spelling) && forms.some(({ word }) => this.row(word));
        return { spelling, weight: this.familiarityOf({ spelling, use: isShadowed ? 0 : use }) };
      });
  }

  packed(): Uint8Array {
    return this.index(Infinity).packed;
  }

  protected readings(word: string): Reading[] {
    return word.length <= LONGEST_WORD ? this.index(word.length).readings(word) : [];
  }

  private reading(spelling: string): Reading | undefined {
    return this.readings(fold(spelling)).find((reading) => reading.spelling === spelling);
  }

  private explain(word: string): Spelling {
    const dictionaryForms = this.dictionaryForms(word);
    const entries = dictionaryForms.flatMap((form) => this.entry(form) ?? []);
    return { word, dictionaryForms, entries };
  }

  private familiarityOf({ spelling, use }: Pick<Reading, 'spelling' | 'use'>): number {
    const row = this.row(spelling);
    return Math.max(use / MOST_USED, row ? LEAST_FAMILIARITY[row.level] : 0);
  }

  /** The candidates that people know, one spelling of each, the best known first. */
  private offers(word: string, candidates: string[]): string[] {
    const isKnown = ({ use, forms }: Reading) =>
      use > 0 || forms.some(({ word }) => this.row(word));
    const known = unique(candidates)
      .filter((candidate) => candidate !== word && !this.isOffensive(candidate))
      .flatMap((candidate) => this.readings(candidate).find(isKnown) ?? []);
    return bestFirst(known, (reading) => this.familiarityOf(reading)).map(
      ({ spelling }) => spelling,
    );
  }
}
