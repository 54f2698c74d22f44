import { html, nothing, type TemplateResult } from 'lit';
import { FileText, FolderOpen, X } from 'lucide';
import { TABLE_LIMITS } from '../../../core/lists/reading/table-limits';
import { LIST_LIMITS } from '../../../core/lists/word-list';
import { icon, iconButton } from '../../components/buttons';
import { valueOf } from '../../components/fields';
import { columnChoices, sheetChoice } from './reading-parts';
import type { SourceReader } from './source-reader';
import { LIMITS_TEXT } from './text';

const EXAMPLE = 'piña: Fruta tropical\nlimón: Amarillo y ácido\nagua';

/** A text too long for the field to lay out quickly is read as a file. */
function divertLongPaste(event: ClipboardEvent, reader: SourceReader): void {
  const text = event.clipboardData?.getData('text/plain') ?? '';
  if (text.length <= TABLE_LIMITS.lineLength) return;
  event.preventDefault();
  void reader.open(new File([text], 'Texto pegado'));
}

function textArea(reader: SourceReader): TemplateResult {
  return html`<div class="field">
    <label for="list-words">Palabras</label>
    <textarea
      id="list-words"
      rows="6"
      maxlength=${LIST_LIMITS.fileBytes}
      placeholder=${EXAMPLE}
      aria-describedby="list-words-help"
      .value=${reader.text}
      @paste=${(event: ClipboardEvent) => divertLongPaste(event, reader)}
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
