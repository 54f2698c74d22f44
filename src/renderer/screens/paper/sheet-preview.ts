import { html } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import type { Sheet } from '../../../core/paper/sheet';
import type { PaperSize } from '../../../core/values/paper-size';
import { LightElement } from '../../components/light-element';
import { layOut, loadSheetFonts } from '../../components/paper/pages';

/** The pages as they will be printed, shrunk to its width. It fires `laid-out` with their count. */
@customElement('sheet-preview')
export class SheetPreview extends LightElement {
  @property({ attribute: false }) sheet!: Sheet;
  @property({ attribute: false }) size!: PaperSize;

  override connectedCallback(): void {
    super.connectedCallback();
    const observer = new ResizeObserver(() => this.shrink());
    observer.observe(this);
    this.connection.addEventListener('abort', () => observer.disconnect());
  }

  protected override async scheduleUpdate(): Promise<void> {
    await loadSheetFonts();
    await super.scheduleUpdate();
  }

  override render() {
    return html`<div class="sheet-pages"></div>`;
  }

  protected override updated(): void {
    const holder = this.querySelector<HTMLElement>('.sheet-pages');
    if (!holder) return;
    const detail = layOut(holder, this.sheet, this.size);
    this.shrink();
    this.dispatchEvent(new CustomEvent('laid-out', { detail }));
  }

  private shrink(): void {
    const leaf = this.querySelector<HTMLElement>('.sheet-leaf');
    if (leaf?.offsetWidth)
      this.style.setProperty('--shrink', String(this.clientWidth / leaf.offsetWidth));
  }
}
