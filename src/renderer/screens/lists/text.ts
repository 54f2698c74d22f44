import type { EntryProblem } from '../../../core/lists/entries';
import type { ListCard, RoundProgress } from '../../../core/lists/overview';
import type { Layout, LeftOut } from '../../../core/lists/reading/preview';
import { READING_LIMITS } from '../../../core/lists/reading/limits';
import { MAX_PAGE_BYTES } from '../../../core/lists/shared-page';
import { LIST_LIMITS, type ListRefusal } from '../../../core/lists/word-list';
import { counted, formatNumber, listed } from '../../text/format';
import { scoreText } from '../../text/lists';

const MEGABYTES = LIST_LIMITS.fileBytes / 2 ** 20;
const ENTRIES = formatNumber(LIST_LIMITS.entries);
const WAY_OUT = 'Ábrelo en su programa, copia las celdas o el texto y pégalos aquí.';

export const GONE = 'Esta lista ya no existe.';
export const IPHONE_TEXT =
  'Un iPhone o un iPad no abre el archivo: súbelo a una web y envía el enlace, o da la lista en papel.';
export const LIMITS_TEXT = `Hasta ${ENTRIES} palabras, archivos de ${MEGABYTES} MB y pistas de ${LIST_LIMITS.clue} caracteres.`;

const REFUSALS = {
  'file-too-large': `Eso ocupa más de ${MEGABYTES} MB, que es el máximo. Copia solo las palabras y sus pistas, y pégalas aquí.`,
  'too-many-entries': `Una lista no puede tener más de ${ENTRIES} palabras. Divídela en varias.`,
  'no-entries': 'La lista no tiene ninguna palabra. Escríbelas, pégalas o abre un archivo.',
  'faulty-entries': 'Antes de guardar, corrige o quita las filas marcadas.',
  'not-text': `Ese archivo está dañado, o no es de texto ni un libro de Excel (.xlsx). ${WAY_OUT}`,
  'json-unread':
    'Eso parece JSON, pero está incompleto, tiene un error o no es una lista de palabras. Copia solo las palabras y sus pistas, y pégalas aquí.',
  'file-empty': 'Ese archivo no tiene ninguna palabra.',
  'sheet-unchosen': 'El libro tiene varias hojas. Antes de guardar, elige una hoja.',
  'reading-unchosen': 'El texto se puede leer de dos maneras. Antes de guardar, marca la tuya.',
  'too-slow':
    'Leer eso lleva demasiado tiempo. Copia solo las palabras y sus pistas, y pégalas aquí.',
  'workbook-damaged': `No se puede leer ese archivo: está dañado, tiene contraseña o no es un libro de Excel (.xlsx). ${WAY_OUT}`,
  'workbook-too-large':
    'Ese libro es demasiado grande o tiene celdas muy alejadas. Copia las celdas de la lista y pégalas aquí.',
  'page-foreign': `Ese documento no es una lista compartida desde Adivina la Palabra. ${WAY_OUT}`,
  'page-damaged': 'Esa lista compartida está dañada o incompleta. Pide que te la envíen otra vez.',
  'page-too-large': `La lista no cabe en un archivo de ${MAX_PAGE_BYTES / 1000} KB. Divídela o acorta sus pistas.`,
  'page-unsaved':
    'No se ha podido guardar el archivo. Comprueba que hay espacio o elige otra carpeta.',
};

export const listRefusalText = (refusal: ListRefusal): string =>
  refusal.reason === 'unreadable-format'
    ? `No se pueden leer los archivos .${refusal.extension}. ${WAY_OUT}`
    : REFUSALS[refusal.reason];

export function problemText(problem: EntryProblem | LeftOut['why']): string {
  switch (problem.reason) {
    case 'no-word':
      return 'Falta la palabra.';
    case 'word-short':
      return 'Necesita al menos dos letras.';
    case 'word-long':
      return `Tiene más de ${LIST_LIMITS.played} caracteres.`;
    case 'word-character':
      return `«${problem.character}» no es una letra del español.`;
    case 'clue-long':
      return `La pista tiene ${problem.length} caracteres y caben ${LIST_LIMITS.clue}.`;
    case 'title':
      return 'Es un título.';
    case 'header':
      return 'Es el encabezado.';
    case 'note':
      return 'Es un ejemplo o una nota.';
    case 'total':
      return 'Es la fila de totales.';
    case 'setting':
      return 'Es un ajuste del archivo.';
    case 'joined':
      return 'Sigue la pista de arriba, y se ha unido a ella.';
    case 'repeated':
      return 'Está repetida: queda una, con todas sus pistas.';
  }
}

/** What a reading leaves out of its rows. Empty when it leaves out nothing. */
export function unusedText({ columns, hasMoreColumns, hasMarkup }: Layout): string {
  const unused = columns
    .filter(({ isUsed }) => !isUsed)
    .map(({ index, sample }) => `${index + 1} («${sample}»)`);
  return [
    unused.length > 0 &&
      `${unused.length === 1 ? 'No se usa la columna' : 'No se usan las columnas'} ${listed(unused)}.`,
    hasMoreColumns && `Solo se leen las ${READING_LIMITS.columns} primeras columnas.`,
    hasMarkup && 'Se han quitado el formato, las imágenes y los sonidos.',
  ]
    .filter(Boolean)
    .join(' ');
}

export function lastScoreText({ score, isOutdated }: RoundProgress): string {
  const recovered = score.recovered > 0 ? `, y ${counted(score.recovered, 'recuperada')}` : '';
  return `${scoreText(score)}${recovered}${isOutdated ? ' (antes de cambiar la lista)' : ''}`;
}

export function standingText({ size, round }: ListCard): string {
  const words = counted(size, 'palabra');
  if (!round || round.total + round.score.total === 0) return words;
  return round.played < round.total && !round.isRepetition
    ? `${words} · ${round.number ? `vas por la ${round.number} de ${round.total}` : 'ronda a medias'}`
    : `${words} · última ronda: ${lastScoreText(round)}`;
}
