import type { ReactiveControllerHost } from 'lit';
import type { ListSource } from '../../../bridge/list-channels';
import {
  EMPTY_PREVIEW,
  type Preview,
  type ReadingChoices,
} from '../../../core/lists/reading/preview';
import { LIST_LIMITS, type ListRefusal } from '../../../core/lists/word-list';
import { request } from '../../platform/bridge';

/** Reads what the player brings, again at every change, and keeps only the latest answer. */
export class SourceReader {
  source: ListSource = { text: '' };
  choices: ReadingChoices = {};
  preview = EMPTY_PREVIEW;
  /** Why the present text gives no list. */
  refusal: ListRefusal | null = null;
  private typed = '';
  private latest = 0;
  private queue: Promise<unknown> = Promise.resolve();

  constructor(
    private readonly host: ReactiveControllerHost,
    private readonly onRead: (outcome: Preview | ListRefusal) => void,
  ) {}

  get text(): string {
    return this.typed;
  }

  /** Resolves when the preview is that of the latest change. */
  async settled(): Promise<void> {
    await this.queue;
  }

  type(text: string): void {
    this.typed = text;
    this.read({ text }, 'text' in this.source && text ? this.choices : {});
  }

  async open(file: File): Promise<void> {
    if (file.size > LIST_LIMITS.fileBytes) {
      this.onRead({ reason: 'file-too-large' });
      return;
    }
    // A folder can be dropped too.
    const content = await file.arrayBuffer().catch(() => null);
    if (content) this.read({ fileName: file.name, bytes: new Uint8Array(content) }, {});
    else this.onRead({ reason: 'not-text' });
  }

  choose(choices: ReadingChoices): void {
    this.read(this.source, choices);
  }

  private read(source: ListSource, choices: ReadingChoices): void {
    const ticket = ++this.latest;
    const ask = async () => {
      if (ticket !== this.latest) return;
      const reply = await request('lists:read', { source, choices });
      if (ticket !== this.latest) return;
      // A file that is refused leaves what was there.
      if ('accepted' in reply || 'text' in source) {
        [this.source, this.choices] = [source, choices];
        this.preview = 'accepted' in reply ? reply.accepted : EMPTY_PREVIEW;
        this.refusal = 'refusal' in reply ? reply.refusal : null;
      }
      this.onRead('accepted' in reply ? reply.accepted : reply.refusal);
      this.host.requestUpdate();
    };
    this.queue = this.queue.then(ask).catch((error: unknown) => reportError(error));
  }
}
