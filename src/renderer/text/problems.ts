import type { LookupFailure } from '../../core/words/definition';
import type { Notice } from '../../core/storage/notice';

const REINSTALL = 'Vuelve a instalar el juego para recuperarla; tu progreso se conserva.';

export const DATA_FAILURES = {
  full: 'el disco está lleno',
  'read-only': 'la carpeta de datos es de solo lectura',
  'in-use': 'un archivo de la carpeta de datos está abierto en otro programa',
  other: 'no se puede escribir en la carpeta de datos',
};

export function noticeText(notice: Notice): string {
  switch (notice.kind) {
    case 'list-missing':
      return `Falta la lista de palabras «${notice.file}». ${REINSTALL}`;
    case 'list-damaged': {
      const where = notice.line === null ? 'o incompleta' : `en la línea ${notice.line}`;
      return `La lista de palabras «${notice.file}» está dañada ${where}. ${REINSTALL}`;
    }
    case 'file-damaged': {
      const rescue =
        notice.recovered > 0
          ? 'Se ha recuperado todo lo que se podía leer'
          : 'No se ha podido recuperar nada de él';
      const original = notice.setAsideAs
        ? `El original queda apartado como «${notice.setAsideAs}».`
        : 'Como no se ha podido apartar una copia, no se guardará nada en él mientras tanto.';
      return `El archivo «${notice.file}» estaba dañado. ${rescue}. ${original}`;
    }
    case 'file-newer':
      return `El archivo «${notice.file}» es de una versión más nueva del juego y se ha dejado intacto. Actualiza el juego para usarlo.`;
    case 'file-unreadable':
      return `No se puede leer «${notice.file}». Se ha dejado intacto: lo que contiene no aparecerá hasta que se pueda leer.`;
    case 'cannot-save':
      return `No se puede guardar: ${DATA_FAILURES[notice.cause]}. Puedes seguir jugando: lo nuevo se guardará en cuanto se pueda.`;
    case 'saved-again':
      return 'Ya se puede guardar: todo está a salvo.';
    case 'import-cut-short':
      return 'La última importación se interrumpió y no se ha podido terminar. Vuelve a importar la copia: no se duplicará nada.';
    case 'cannot-delete':
      return `No se ha podido eliminar: ${DATA_FAILURES[notice.cause]}.`;
    case 'unexpected':
      return 'Ha ocurrido un error inesperado. Vuelve a intentarlo; lo que estaba guardado sigue a salvo.';
  }
}

export function lookupFailureText(failure: LookupFailure, word: string): string {
  switch (failure.reason) {
    case 'offline':
      return 'No hay conexión con Wikcionario. Comprueba tu conexión a internet.';
    case 'timeout':
      return 'Wikcionario tarda demasiado en responder.';
    case 'missing':
      return `Wikcionario no tiene una entrada en español para «${word}».`;
    case 'throttled':
      return 'Demasiadas consultas seguidas a Wikcionario.';
    case 'redirected':
      return 'La consulta a Wikcionario se ha desviado a otra dirección. Puede que tu red pida iniciar sesión o lo bloquee.';
    case 'cut':
      return 'La respuesta de Wikcionario se ha cortado antes de terminar.';
    case 'insecure':
      return 'No se ha podido establecer una conexión segura con Wikcionario. Revisa la fecha del equipo y los filtros de tu red.';
    case 'too-large':
      return 'La respuesta de Wikcionario es demasiado grande para mostrarla.';
    case 'malformed':
      return 'La respuesta de Wikcionario no se entiende.';
    case 'server':
      return 'Wikcionario ha respondido con un error.';
  }
}
