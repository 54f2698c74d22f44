import * as v from 'valibot';
import { EditsSchema } from '../../core/values/edits';
import { isSameValue } from '../../core/values/order';
import type { Collection } from './collection';
import { newId } from './ids';
import type { RecordFolder } from './record-folder';
import { plainKind, StampedSchema, type RecordKind } from './record-kind';

const PreferenceSchema = v.object({
  ...StampedSchema.entries,
  value: v.unknown(),
  edits: v.exactOptional(EditsSchema),
});

/** One named value; its `id` is the name. */
export type Preference = v.InferOutput<typeof PreferenceSchema>;

export interface PreferenceKind<Values> extends RecordKind<Preference> {
  schema: v.GenericSchema<Values> & { entries: v.ObjectEntries };
}

export const preferenceKind = <Entries extends v.ObjectEntries>(
  name: string,
  schema: v.ObjectSchema<Entries, undefined>,
): PreferenceKind<v.InferInput<typeof schema>> => ({
  ...plainKind(name, PreferenceSchema),
  schema,
});

/** A name or a value from a later release stays stored, and is not used. */
export function valuesOf<Values>(
  kind: PreferenceKind<Values>,
  preferences: readonly Preference[],
): Partial<Values> {
  const schemas = new Map(Object.entries(kind.schema.entries));
  const entries = preferences.flatMap(({ id, value }) => {
    const schema = schemas.get(id);
    return schema && v.is(schema, value) ? [[id, value]] : [];
  });
  return Object.fromEntries(entries) as Partial<Values>;
}

/** Named values kept between runs. */
export class Preferences<Values extends object> {
  private readonly collection: Collection<Preference>;
  private known: { from: readonly Preference[]; values: Partial<Values> } | undefined;

  constructor(
    private readonly folder: RecordFolder,
    private readonly kind: PreferenceKind<Values>,
  ) {
    this.collection = folder.collection(kind);
  }

  ready(): Promise<void> {
    return this.collection.ready();
  }

  get chosen(): Partial<Values> {
    const from = this.collection.all;
    if (this.known?.from !== from) this.known = { from, values: valuesOf(this.kind, from) };
    return this.known.values;
  }

  /** Leaves saving them to the next flush. */
  set(changes: Partial<Values>): void {
    for (const [id, value] of Object.entries<unknown>(changes)) {
      const held = this.collection.get(id);
      if (value === undefined || isSameValue(value, held?.value)) continue;
      // Only what travels has to be compared with another computer's.
      const edits = this.kind.isLocal ? {} : { edits: [...(held?.edits ?? []), newId()] };
      this.collection.absorb({ item: { id, stamp: this.folder.stamper.stamp(), value, ...edits } });
    }
  }

  change(changes: Partial<Values>): Promise<void> {
    this.set(changes);
    return this.collection.put();
  }
}
