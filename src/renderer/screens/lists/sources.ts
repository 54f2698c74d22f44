import { LIST_LIMITS, type ListRefusal } from '../../../core/lists/word-list';
import type { Draft } from './draft';
import { SourceReader } from './source-reader';

interface Owner {
  onRead(reader: SourceReader): void;
  onRefusal(refusal: ListRefusal): void;
  onChange(): void;
}

/** The box and the open files, each of which adds its words to the draft. */
export class Sources {
  readonly box = new SourceReader({ text: '' }, (reader) => this.take(reader));
  files: SourceReader[] = [];
  private opening: Promise<unknown> = Promise.resolve();

  constructor(
    private readonly draft: Draft,
    private readonly owner: Owner,
  ) {}

  get all(): SourceReader[] {
    return [this.box, ...this.files];
  }

  /** What stands in the way of saving, once all has been read. */
  async refusal(): Promise<ListRefusal | null> {
    await this.opening;
    await Promise.all(this.all.map((reader) => reader.settled()));
    if (this.files.some(({ needsSheet }) => needsSheet)) return { reason: 'sheet-unchosen' };
    if (this.all.some(({ needsReading }) => needsReading)) return { reason: 'reading-unchosen' };
    return this.all.find(({ refusal }) => refusal)?.refusal ?? null;
  }

  open(file: File): Promise<unknown> {
    return (this.opening = this.opening.then(() => this.read(file)));
  }

  close(reader: SourceReader): void {
    this.files = this.files.filter((other) => other !== reader);
    this.draft.bring(reader, []);
    this.owner.onChange();
  }

  private async read(file: File): Promise<void> {
    const isTooLarge = file.size > LIST_LIMITS.fileBytes;
    // A folder can be dropped too.
    const content = isTooLarge ? null : await file.arrayBuffer().catch(() => null);
    if (!content) {
      this.owner.onRefusal({ reason: isTooLarge ? 'file-too-large' : 'not-text' });
      return;
    }
    const source = { fileName: file.name, bytes: new Uint8Array(content) };
    const reader = new SourceReader(source, (read) => this.take(read));
    this.files = [...this.files, reader];
    reader.read({});
    this.owner.onChange();
  }

  private take(reader: SourceReader): void {
    if (!this.all.includes(reader)) return;
    const { preview, refusal, choices } = reader;
    const isFirstReading = reader !== this.box && Object.keys(choices).length === 0;
    const isEmpty = preview.entries.length + preview.sheets.length + preview.leftOut.length === 0;
    if (isFirstReading && isEmpty) {
      this.close(reader);
      this.owner.onRefusal(refusal ?? { reason: 'file-empty' });
      return;
    }
    this.draft.bring(reader, preview.entries);
    if (refusal) this.owner.onRefusal(refusal);
    else this.owner.onRead(reader);
  }
}
