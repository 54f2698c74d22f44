import {
  html,
  type ReactiveController,
  type ReactiveControllerHost,
  type TemplateResult,
} from 'lit';
import { Ear, EarOff, Eye, Snail, Volume2 } from 'lucide';
import type { Asked } from '../../../core/games/ortografia/types';
import { button, icon } from '../../components/buttons';
import { settings } from '../../platform/settings';
import { currentVoice, findVoices, hush, say, voices } from '../../platform/speech/speech';
import { context, maskedWord } from './cards';

type Dictated = NonNullable<Asked['dictated']>;

const glimpseMs = ({ length }: string) => 1500 + 120 * length;

interface Host extends ReactiveControllerHost {
  /** The word has been given again at the player's request. */
  onRepeat(wasShown: boolean): void;
  onVoiceFailure(): void;
}

/** Says a word, its sentence and the word again; or, with no voice, shows it and covers it. */
export class Dictation implements ReactiveController {
  private wantsSilence = settings().silentDictation;
  private isUncovered = false;
  private current: Dictated | null = null;
  private timer: number | undefined;

  constructor(private readonly host: Host) {
    host.addController(this);
  }

  private get isSpoken(): boolean {
    return !this.wantsSilence && currentVoice() !== undefined;
  }

  hostDisconnected(): void {
    this.stop();
  }

  stop(): void {
    if (this.current) hush();
    this.current = null;
    this.cover();
  }

  /** Nobody copies from the screen: the first key covers the word. */
  cover(): void {
    clearTimeout(this.timer);
    this.isUncovered = false;
    this.host.requestUpdate();
  }

  async give(dictated: Dictated, isSlow = false): Promise<void> {
    this.cover();
    this.current = dictated;
    if (!voices()) await findVoices();
    if (this.current !== dictated) return;
    const { word, sentence } = dictated;
    if (this.isSpoken) {
      this.host.requestUpdate();
      const texts = sentence ? [word, sentence, word] : [word, word];
      if ((await say(texts, { isSlow })) || this.current !== dictated) return;
      this.wantsSilence = true;
      this.host.onVoiceFailure();
    }
    hush();
    this.isUncovered = true;
    this.timer = window.setTimeout(() => this.cover(), glimpseMs(word));
    this.host.requestUpdate();
  }

  repeat(isSlow = false): void {
    if (!this.current) return;
    this.host.onRepeat(!this.isSpoken);
    void this.give(this.current, isSlow);
  }

  render(asked: Asked): TemplateResult {
    if (!voices()) return html`<p id="spelling-prompt" class="muted">Preparando el dictado…</p>`;
    return this.isSpoken ? this.listening() : this.looking(asked);
  }

  private setSilence(wantsSilence: boolean): void {
    this.wantsSilence = wantsSilence;
    this.repeat();
  }

  private listening() {
    return html`<div class="spelling-ear">${icon(Ear)}</div>
      <p id="spelling-prompt" class="spelling-sentence">Escucha y escribe la palabra.</p>
      <div class="button-row">
        ${button('Repetir', () => this.repeat(), { shape: Volume2 })}
        ${button('Despacio', () => this.repeat(true), { shape: Snail })}
      </div>
      ${button('No puedo oírla', () => this.setSilence(true), { look: 'link', shape: EarOff })}`;
  }

  /** A screen reader gets the word with its gaps, since it could spell out the one on show. */
  private looking(asked: Asked) {
    const word = html`<b
        class="spelling-glimpse ${this.isUncovered ? '' : 'covered'}"
        aria-hidden="true"
        >${this.isUncovered ? asked.dictated?.word : ''}</b
      ><span class="visually-hidden">${maskedWord(asked)}</span>`;
    return html`<p class="muted">Mira la palabra y, cuando se tape, escríbela.</p>
      <div id="spelling-prompt" class="stack">${context(asked, word)}</div>
      <div class="button-row">
        ${button('Ver otra vez', () => this.repeat(), { shape: Eye })}
        ${currentVoice() && button('Escucharla', () => this.setSilence(false), { shape: Volume2 })}
      </div>`;
  }
}
