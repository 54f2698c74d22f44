import { MAX_PLAYERS } from '../../core/players/names';
import {
  MAX_EXPORT_MB,
  type ExportResult,
  type ImportResult,
  type TransferFailure,
} from '../../core/storage/transfer';
import { counted, formatNumber } from './format';

export const WRITE_FAILURES = {
  full: 'disco lleno. Libera espacio o elige otro disco',
  'read-only': 'esa carpeta es de solo lectura. Elige otra',
  other: 'no se puede escribir en esa carpeta. Elige otra',
};

function failureText(failure: TransferFailure): string {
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
      return `Con los del archivo habría más de ${MAX_PLAYERS} jugadores.`;
    case 'too-much-to-export':
      return `La copia ocuparía más de ${MAX_EXPORT_MB} MB. Exporta cada jugador por separado.`;
    case 'cannot-write':
      return `No se ha guardado la copia: ${WRITE_FAILURES[failure.cause]}.`;
  }
}

export function exportText(result: ExportResult): string {
  if ('failure' in result) return failureText(result.failure);
  const lack = result.lacks ? ` Está incompleta: no se ha podido leer «${result.lacks}».` : '';
  return `Copia guardada, con ${counted(result.games, 'partida')}.${lack}`;
}

export function importText(result: ImportResult): string {
  if ('failure' in result) return `${failureText(result.failure)} No se ha cambiado nada.`;
  const { added, known, setAside, settings, words, lists, newPlayers, saved } = result;
  const alreadyHere = known > 0 ? ` y ${formatNumber(known)} que ya tenías` : '';
  const agreeing = (count: number, one: string, several: string) =>
    count > 0 && (count === 1 ? one : several.replace('#', formatNumber(count)));
  return [
    `Copia importada: ${counted(added, 'partida nueva', 'partidas nuevas')}${alreadyHere}.`,
    agreeing(
      words,
      'Se ha actualizado 1 palabra de «Mis palabras».',
      'Se han actualizado # palabras de «Mis palabras».',
    ),
    agreeing(lists.updated, 'Hay 1 lista nueva o cambiada.', 'Hay # listas nuevas o cambiadas.'),
    agreeing(
      lists.deleted,
      'Se ha eliminado 1 lista, como en el otro equipo.',
      'Se han eliminado # listas, como en el otro equipo.',
    ),
    agreeing(newPlayers, 'Hay 1 jugador nuevo.', 'Hay # jugadores nuevos.'),
    agreeing(
      setAside,
      '1 partida se jugó en los dos equipos: cuenta un solo resultado, y el otro queda apartado.',
      '# partidas se jugaron en los dos equipos: de cada una cuenta un solo resultado, y el otro queda apartado.',
    ),
    agreeing(settings.applied, 'Se ha aplicado 1 ajuste.', 'Se han aplicado # ajustes.'),
    agreeing(
      settings.kept,
      'No se ha aplicado 1 ajuste: se conserva el de este equipo.',
      'No se han aplicado # ajustes: se conservan los de este equipo.',
    ),
    !saved && 'Aún no se ha podido guardar: conserva el archivo.',
  ]
    .filter(Boolean)
    .join(' ');
}
