import type { CoachLists } from './report';
import { WordTable, type WordId } from './word-table';

/**
 * The lists of one length as word ids. Ids run from the best-known word to the least known, and the
 * offensive ones come last, so settling a tie by id prefers a word that people know.
 */
export class Vocabulary {
  readonly table: WordTable;
  readonly everyWord: readonly WordId[];
  readonly secrets: readonly WordId[];
  /** What the coach may say: every word but the offensive ones. */
  readonly playable: readonly WordId[];
  private readonly playableSecretCount: number;
  private readonly familiarCount: number;

  constructor({ accepted, secrets, common, offensive }: CoachLists) {
    const unplaced = new Set(accepted);
    const secretSet = new Set(secrets);
    for (const word of secrets) unplaced.add(word);
    const take = (words: readonly string[]) => words.filter((word) => unplaced.delete(word));

    const barred = take(offensive);
    const commonSecrets = take(common.filter((word) => secretSet.has(word)));
    const playableSecrets = [...commonSecrets, ...take(secrets)];
    const familiar = [...playableSecrets, ...take(common)];
    const words = [...familiar, ...unplaced, ...barred];

    this.table = new WordTable(words);
    this.everyWord = words.map((_, id) => id);
    this.secrets = this.everyWord.filter((id) => secretSet.has(this.table.word(id)));
    this.playable = this.everyWord.slice(0, words.length - barred.length);
    this.playableSecretCount = playableSecrets.length;
    this.familiarCount = familiar.length;
  }

  isPlayableSecret(id: WordId): boolean {
    return id < this.playableSecretCount;
  }

  isFamiliar(id: WordId): boolean {
    return id < this.familiarCount;
  }

  isPlayable(id: WordId): boolean {
    return id < this.playable.length;
  }
}
