import * as v from 'valibot';
import type { Collection } from './collection';
import { laterOf, type RecordKind, type Stamped } from './record-kind';
import type { RecordFolder } from './record-folder';

/** One named value; its `id` is the name. */
export interface Preference extends Stamped {
  value: unknown;
}

export interface PreferenceKind<Values> extends RecordKind<Preference> {
  schema: v.GenericSchema<Values>;
}

export const preferenceKind = <Entries extends v.ObjectEntries>(
  name: string,
  schema: v.ObjectSchema<Entries, undefined>,
): PreferenceKind<v.InferInput<typeof schema>> => ({
  name,
  schema,
  read(record) {
    const entry = Object.hasOwn(schema.entries, record.id) ? schema.entries[record.id] : undefined;
    if (!entry) return 'unknown';
    return 'value' in record && v.is(entry, record.value) ? record : 'damaged';
  },
  recordOf: (preference) => preference,
  merge: laterOf,
});

/** Named values kept between runs. Of two choices, the later one stands. */
export class Preferences<Values extends object> {
  private readonly collection: Collection<Preference>;

  constructor(
    private readonly folder: RecordFolder,
    kind: PreferenceKind<Values>,
  ) {
    this.collection = folder.collection(kind);
  }

  ready(): Promise<void> {
    return this.collection.ready();
  }

  get chosen(): Partial<Values> {
    const entries = this.collection.all.map(({ id, value }) => [id, value]);
    return Object.fromEntries(entries) as Partial<Values>;
  }

  change(changes: Partial<Values>): Promise<void> {
    const isNew = ([id, value]: [string, unknown]) =>
      value !== undefined &&
      JSON.stringify(value) !== JSON.stringify(this.collection.get(id)?.value);
    const changed = Object.entries<unknown>(changes).filter(isNew);
    return this.collection.put(
      ...changed.map(([id, value]) => ({ id, stamp: this.folder.saver.stamp(), value })),
    );
  }
}
