import type { ListSource } from '../../../bridge/list-channels';
import {
  EMPTY_PREVIEW,
  type Candidate,
  type ReadingChoices,
} from '../../../core/lists/reading/preview';
import type { ListRefusal } from '../../../core/lists/word-list';
import { request } from '../../platform/bridge';

/** Reads one text or file, again at every change, and keeps only the latest answer. */
export class SourceReader {
  choices: ReadingChoices = {};
  preview = EMPTY_PREVIEW;
  /** Why it gives no list. */
  refusal: ListRefusal | null = null;
  /** The two readings stay on show once one is chosen, until the source changes. */
  candidates: Candidate[] = [];
  private latest = 0;
  private answered = 0;
  private queue: Promise<unknown> = Promise.resolve();

  constructor(
    public source: ListSource,
    private readonly onRead: (reader: SourceReader) => void,
  ) {}

  get fileName(): string | null {
    return 'fileName' in this.source ? this.source.fileName : null;
  }

  get text(): string {
    return 'text' in this.source ? this.source.text : '';
  }

  get isReading(): boolean {
    return this.answered < this.latest;
  }

  get needsSheet(): boolean {
    return this.preview.sheets.length > 0 && this.choices.sheet === undefined;
  }

  get needsReading(): boolean {
    return this.candidates.length > 0 && !this.isCandidate(this.choices);
  }

  /** Resolves when the preview is that of the latest change. */
  async settled(): Promise<void> {
    await this.queue;
  }

  type(text: string): void {
    const before = this.text;
    const isSameList =
      text !== '' && (text.startsWith(before.slice(0, 8)) || text.endsWith(before.slice(-8)));
    this.source = { text };
    this.read(isSameList ? this.choices : {});
  }

  read(choices: ReadingChoices): void {
    const ticket = ++this.latest;
    const isCandidate = this.isCandidate(choices);
    this.choices = choices;
    const ask = async () => {
      if (ticket !== this.latest) return;
      const reply = await request('lists:read', { source: this.source, choices }).finally(
        () => (this.answered = ticket),
      );
      if (ticket !== this.latest) return;
      // A sheet that is refused leaves the others to choose from.
      this.preview =
        'accepted' in reply ? reply.accepted : { ...EMPTY_PREVIEW, sheets: this.preview.sheets };
      this.refusal = 'refusal' in reply ? reply.refusal : null;
      if (!isCandidate) this.candidates = this.preview.candidates;
      this.onRead(this);
    };
    this.queue = this.queue.then(ask).catch((error: unknown) => reportError(error));
  }

  private isCandidate(choices: ReadingChoices): boolean {
    return this.candidates.some((candidate) => candidate.choices === choices);
  }
}
