import { html } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import { Check, TriangleAlert, X } from 'lucide';
import { NoticeError, type Notice } from '../../core/storage/notice';
import { traceOf } from '../../core/storage/trace';
import { onAppEvent, request } from '../platform/bridge';
import { noticeText } from '../text/problems';
import { icon, iconButton } from './buttons';
import { LightElement } from './light-element';

const ABOUT_SAVING: Notice['kind'][] = ['cannot-save', 'saved-again'];
const GOOD_NEWS_MS = 5000;

/** Problems with files, above whatever screen is open, until they are dismissed. */
@customElement('notice-list')
class NoticeList extends LightElement {
  @state() private notices: Notice[] = [];

  add(notice: Notice): void {
    const isOutdated = (other: Notice) =>
      noticeText(other) === noticeText(notice) ||
      (ABOUT_SAVING.includes(notice.kind) && ABOUT_SAVING.includes(other.kind));
    this.notices = [...this.notices.filter((other) => !isOutdated(other)), notice];
    if (notice.kind === 'saved-again') this.later(GOOD_NEWS_MS, () => this.dismiss(notice));
  }

  private dismiss(notice: Notice): void {
    this.notices = this.notices.filter((other) => other !== notice);
  }

  override render() {
    return this.notices.map((notice) => {
      const dismiss = () => this.dismiss(notice);
      return html`<div class="notice" role="alert">
        ${icon(notice.kind === 'saved-again' ? Check : TriangleAlert)}
        <p>${noticeText(notice)}</p>
        ${iconButton(X, 'Cerrar el aviso', dismiss)}
      </div>`;
    });
  }
}

export function watchNotices(): HTMLElement {
  const list = new NoticeList();
  const collect = async () =>
    (await request('app:notices', null)).forEach((notice) => list.add(notice));
  const show = (event: Event, error: unknown) => {
    if (error instanceof NoticeError) event.preventDefault();
    else if (error) void request('app:log', { trace: traceOf(error) }).catch(() => undefined);
    if (error) list.add(error instanceof NoticeError ? error.notice : { kind: 'unexpected' });
  };
  addEventListener('unhandledrejection', (event) => show(event, event.reason));
  addEventListener('error', (event) => show(event, event.error));
  onAppEvent(({ type }) => {
    if (type === 'notices') void collect();
  });
  void collect();
  return list;
}
