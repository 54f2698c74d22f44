import { html, nothing, type TemplateResult } from 'lit';
import { FileText, FolderOpen, X } from 'lucide';
import { icon, iconButton } from '../../components/buttons';
import { valueOf } from '../../components/forms/fields';
import { columnChoices, sheetChoice } from './reading-parts';
import type { SourceReader } from './source-reader';
import { LIMITS_TEXT } from './text';

const EXAMPLE = 'piña: Fruta tropical\nlimón: Amarillo y ácido\nagua';

const LONG_INSERTION = 2000;
const LONGEST_TEXT = 200_000;

/** Chromium inserts many lines one by one, and takes seconds to lay out a huge text: that is read as a file. */
function insertLongText(event: InputEvent, reader: SourceReader): void {
  const text = event.data ?? '';
  if (text.length < LONG_INSERTION) return;
  event.preventDefault();
  const field = event.target as HTMLTextAreaElement;
  if (field.value.length + text.length > LONGEST_TEXT) {
    void reader.open(new File([text], 'Texto pegado'));
    return;
  }
  field.setRangeText(text, field.selectionStart, field.selectionEnd, 'end');
  reader.type(field.value);
}

function textArea(reader: SourceReader): TemplateResult {
  return html`<div class="field">
    <label for="list-words">Palabras</label>
    <textarea
      id="list-words"
      rows="6"
      placeholder=${EXAMPLE}
      aria-describedby="list-words-help"
      .value=${'text' in reader.source ? reader.text : ''}
      @beforeinput=${(event: InputEvent) => insertLongText(event, reader)}
      @input=${(event: Event) => reader.type(valueOf(event))}
    ></textarea>
    <small id="list-words-help"
      >Escribe una por línea, con su pista o sin ella, o pega las celdas de una hoja de
      cálculo.</small
    >
  </div>`;
}

export function sourceFields(reader: SourceReader): TemplateResult {
  const { source, preview, choices } = reader;
  const choose = reader.choose.bind(reader);
  const open = async ({ target }: Event) => {
    const input = target as HTMLInputElement;
    const file = input.files?.[0];
    if (file) await reader.open(file);
    // So that the same file can be opened again, once it is corrected.
    input.value = '';
  };
  return html`${textArea(reader)}
    <label class="button plain file-button">
      ${icon(FolderOpen)}Abrir un archivo
      <input type="file" @change=${open} />
    </label>
    ${
      'fileName' in source
        ? html`<p class="opened-file">
            ${icon(FileText)}<bdi>${source.fileName}</bdi>
            ${iconButton(X, 'Quitar el archivo', () => reader.type(reader.text))}
          </p>`
        : nothing
    }
    ${sheetChoice(preview, choices, choose)} ${columnChoices(preview, choices, choose)}
    <p class="fine-print">
      Valen CSV, Excel (.xlsx), texto, Anki y listas compartidas. ${LIMITS_TEXT}
    </p>`;
}
