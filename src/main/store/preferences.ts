import * as v from 'valibot';
import type { RecordFile } from './record-file';

/** Named values kept between runs, a line each. */
export class Preferences<Values extends object> {
  private values: Partial<Values> = {};

  constructor(
    private readonly file: RecordFile,
    private readonly schema: v.GenericSchema<unknown, Partial<Values>>,
  ) {}

  get chosen(): Partial<Values> {
    return this.values;
  }

  async load(): Promise<void> {
    const wasDamaged = await this.file.read((record) => {
      const parsed = v.safeParse(this.schema, record);
      if (!parsed.success || Object.keys(parsed.output).length === 0) return false;
      this.values = { ...this.values, ...parsed.output };
      return true;
    });
    if (wasDamaged) this.change({});
  }

  change(changes: Partial<Values>): void {
    this.values = { ...this.values, ...changes };
    this.file.replace(Object.entries(this.values).map(([name, value]) => ({ [name]: value })));
  }
}
