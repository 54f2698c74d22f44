import { MAX_PLAYERS } from '../../core/players/names';
import {
  MAX_EXPORT_MB,
  type Amounts,
  type ExportResult,
  type TransferFailure,
} from '../../core/storage/transfer';
import { counted, listed } from './format';
import { DATA_FAILURES } from './problems';

export const WRITE_FAILURES = {
  full: 'disco lleno. Libera espacio o elige otro disco',
  'read-only': 'esa carpeta es de solo lectura. Elige otra',
  'in-use': 'el archivo está abierto en otro programa. Ciérralo o elige otro nombre',
  other: 'no se puede escribir en esa carpeta. Elige otra',
};

export function failureText(failure: TransferFailure): string {
  switch (failure.reason) {
    case 'too-large':
      return `El archivo ocupa más de ${MAX_EXPORT_MB} MB.`;
    case 'unreadable':
      return 'No se puede leer el archivo.';
    case 'empty':
      return 'El archivo está vacío.';
    case 'not-an-export':
      return 'El archivo no es una copia exportada de Adivina la Palabra.';
    case 'cut-short':
      return 'El archivo está incompleto o dañado. Vuelve a exportarlo.';
    case 'newer':
      return 'El archivo es de una versión más nueva del juego. Actualiza el juego para importarlo.';
    case 'damaged-game':
      return `La partida número ${failure.number} del archivo está dañada.`;
    case 'damaged-record':
      return `El registro número ${failure.number} del archivo está dañado.`;
    case 'damaged-settings':
      return 'Los ajustes del archivo están dañados.';
    case 'too-many-players':
      return `Habría más de ${MAX_PLAYERS} jugadores. Elige «No importar» para alguno.`;
    case 'same-destination':
      return 'Dos personas de la copia no pueden ir al mismo jugador.';
    case 'too-much-to-export':
      return `La copia ocuparía más de ${MAX_EXPORT_MB} MB. Exporta cada jugador por separado.`;
    case 'cannot-write':
      return `No se ha guardado la copia: ${WRITE_FAILURES[failure.cause]}.`;
    case 'cannot-store':
      return `No se puede guardar: ${DATA_FAILURES[failure.cause]}.`;
  }
}

const AMOUNT_NAMES: Record<keyof Amounts, [one: string, several?: string]> = {
  games: ['partida'],
  answers: ['respuesta'],
  marks: ['marca en palabras', 'marcas en palabras'],
  notes: ['nota'],
  rounds: ['ronda de una lista', 'rondas de listas'],
  settings: ['ajuste'],
  other: ['dato más', 'datos más'],
};

/** «8 partidas», «2 notas»: one for each sort that there is any of. */
export const amountTexts = (amounts: Amounts): string[] =>
  (Object.keys(AMOUNT_NAMES) as (keyof Amounts)[]).flatMap((sort) =>
    amounts[sort] ? [counted(amounts[sort], ...AMOUNT_NAMES[sort])] : [],
  );

export function exportText(result: ExportResult): string {
  if ('failure' in result) return failureText(result.failure);
  const { has, lists, lacks } = result;
  const parts = [...amountTexts(has), ...(lists > 0 ? [counted(lists, 'lista')] : [])];
  const lack = lacks ? ` Está incompleta: no se ha podido leer «${lacks}».` : '';
  return `Copia guardada, con ${listed(parts) || '0 partidas'}.${lack}`;
}
