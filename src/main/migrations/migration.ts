import type { PlayerSummary } from '../../core/players/names';
import type { Household } from '../players/household';
import type { CheckedRecord, PlacedRecord } from '../store/placed-record';
import type { Cleanup, Saver } from '../store/saver';

/** What a migration needs of the store. */
export interface MigratingStore {
  readonly folder: string;
  readonly saver: Saver;
  readonly household: Household;
  readonly computerId: string;
  absorb(records: readonly CheckedRecord[], cleanups: readonly Cleanup[]): Promise<boolean>;
}

/** What an old record leaves unsaid. */
export interface UpgradeContext {
  /** The id for the player whom formats 1 and 2 called «first», on every computer alike. */
  firstPlayer(): string;
  /** Who played on its computer, under their new ids. */
  players(): readonly PlayerSummary[];
}

/** What takes one format's data to the next. */
export interface Migration {
  from: number;
  /** Turns a record of this format into one of the next. One that is damaged stays so. */
  upgrade(placed: PlacedRecord, context: UpgradeContext): PlacedRecord;
  /** For an export that is laid out unlike today's; null when it lacks a part. */
  readExport?(outline: Record<string, unknown>): ExportLayout | null;
}

export interface ExportLayout {
  /** Names by id. */
  players: Record<string, string>;
  /** The records outside its one list. */
  records: PlacedRecord[];
  recordOf(item: unknown): PlacedRecord | null;
}
