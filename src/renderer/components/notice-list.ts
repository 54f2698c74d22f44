import { html } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import { TriangleAlert, X } from 'lucide';
import { NoticeError, type Notice } from '../../core/storage/notice';
import { onAppEvent, request } from '../app/bridge';
import { noticeText } from '../text/problems';
import { icon, iconButton } from './buttons';
import { LightElement } from './light-element';

/** Problems with files, above whatever screen is open, until they are dismissed. */
@customElement('notice-list')
class NoticeList extends LightElement {
  @state() private texts: string[] = [];

  add(notice: Notice): void {
    this.texts = [...new Set([...this.texts, noticeText(notice)])];
  }

  override render() {
    return this.texts.map((text) => {
      const dismiss = () => (this.texts = this.texts.filter((other) => other !== text));
      return html`<div class="notice" role="alert">
        ${icon(TriangleAlert)}
        <p>${text}</p>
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
