import { html, nothing, type TemplateResult } from 'lit';
import { state } from 'lit/decorators.js';
import { WORD_LENGTHS, type WordLength } from '../../../core/words/lexicon';
import { changeSettings } from '../../platform/change-settings';
import { settings } from '../../platform/settings';
import {
  alertLine,
  form,
  segmented,
  submitButton,
  type Message,
} from '../../components/forms/fields';
import { LightElement } from '../../components/light-element';
import { levelField } from '../../components/forms/word-choice';

/** The options that all variants have, and «Empezar». */
export abstract class StartForm extends LightElement {
  @state() protected length: WordLength = 5;
  @state() protected message: Message | null = null;

  protected abstract start(): Promise<Message | null>;

  protected ownOptions(): unknown {
    return nothing;
  }

  override render(): TemplateResult {
    return form(
      async () => (this.message = await this.start()),
      html`${segmented({
        label: 'Letras',
        options: WORD_LENGTHS.map((length) => [length, String(length)] as const),
        value: this.length,
        onChange: (length) => (this.length = length),
      })}
      ${levelField(settings().wordLevel, (wordLevel) => {
        changeSettings({ wordLevel });
        this.requestUpdate();
      })}
      ${this.ownOptions()} ${submitButton('Empezar')} ${alertLine(this.message)}`,
    );
  }
}
