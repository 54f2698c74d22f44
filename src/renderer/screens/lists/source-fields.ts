import { html, nothing, type TemplateResult } from 'lit';
import { repeat } from 'lit/directives/repeat.js';
import { FileText, FolderOpen, X } from 'lucide';
import { icon, iconButton } from '../../components/buttons';
import { valueOf } from '../../components/forms/fields';
import { columnChoices, sheetChoice } from './reading-parts';
import { separatorFields } from './separator-fields';
import type { SourceReader } from './source-reader';
import type { Sources } from './sources';
import { LIMITS_TEXT } from './text';

const EXAMPLE = 'piña: Fruta tropical\nlimón: Amarillo y ácido\nagua';

export const PASTED = 'Texto pegado';

const LONG_INSERTION = 2000;
const LONGEST_TEXT = 50_000;

/** Chromium inserts many lines one by one, and takes seconds to lay out a huge text: that is read as a file. */
function insertLongText(event: InputEvent, sources: Sources): void {
  const text = event.data ?? '';
  if (text.length < LONG_INSERTION) return;
  event.preventDefault();
  const field = event.target as HTMLTextAreaElement;
  if (field.value.length + text.length > LONGEST_TEXT) {
    void sources.open(new File([text], PASTED));
    return;
  }
  field.setRangeText(text, field.selectionStart, field.selectionEnd, 'end');
  sources.box.type(field.value);
}

function textArea(sources: Sources): TemplateResult {
  return html`<div class="field">
    <label for="list-words">Palabras</label>
    <textarea
      id="list-words"
      rows="6"
      placeholder=${EXAMPLE}
      aria-describedby="list-words-help"
      .value=${sources.box.text}
      @beforeinput=${(event: InputEvent) => insertLongText(event, sources)}
      @input=${(event: Event) => sources.box.type(valueOf(event))}
    ></textarea>
    <small id="list-words-help"
      >Escribe una por línea, con su pista o sin ella, o pega las celdas de una hoja de
      cálculo.</small
    >
  </div>`;
}

const readingFields = (reader: SourceReader) => [
  sheetChoice(reader),
  columnChoices(reader),
  separatorFields(reader),
];

const openedFile = (reader: SourceReader, sources: Sources) =>
  html`<div class="opened-file stack" role="group" aria-label=${reader.fileName ?? ''}>
    <p>
      ${icon(FileText)}<bdi>${reader.fileName}</bdi>
      ${reader.isReading ? html`<small role="status">Leyendo…</small>` : nothing}
      ${iconButton(X, 'Quitar el archivo', () => sources.close(reader))}
    </p>
    ${readingFields(reader)}
  </div>`;

export function sourceFields(sources: Sources): TemplateResult {
  const open = async ({ target }: Event) => {
    const input = target as HTMLInputElement;
    await Promise.all([...(input.files ?? [])].map((file) => sources.open(file)));
    // So that the same file can be opened again.
    input.value = '';
  };
  return html`${textArea(sources)} ${readingFields(sources.box)}
    <label class="button plain file-button">
      ${icon(FolderOpen)}Abrir un archivo
      <input type="file" multiple @change=${open} />
    </label>
    ${repeat(
      sources.files,
      (reader) => reader,
      (reader) => openedFile(reader, sources),
    )}
    <p class="fine-print">
      Valen CSV, Excel (.xlsx), texto, JSON, Anki y listas compartidas. ${LIMITS_TEXT}
    </p>`;
}
