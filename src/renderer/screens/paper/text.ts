import type { PdfRefusal, SavedPdf } from '../../../bridge/paper-channels';
import type { SheetKind } from '../../../core/paper/options';
import type { PageCount } from '../../components/paper/pages';
import { counted } from '../../text/format';
import { GONE } from '../lists/text';

export const KIND_DETAILS: Record<SheetKind, string> = {
  crossword: 'Con las pistas',
  'word-search': 'Fácil o difícil',
  matching: 'Palabra y pista',
  exam: 'Versiones A y B',
};

export const TOO_FEW: Record<SheetKind, string> = {
  crossword:
    'Un crucigrama necesita al menos dos palabras con pista que tengan una letra en común.',
  'word-search': 'Ninguna de estas palabras puede ir en esta sopa de letras.',
  matching: 'Para unir hacen falta al menos dos palabras con pista.',
  exam: 'Un examen necesita al menos una palabra con pista.',
};

export const pagesText = ({ pages, answers }: PageCount): string =>
  `${counted(pages, 'página')}, con las soluciones en ${answers === 1 ? 'la última' : `las ${answers} últimas`}.`;

export const savedText = ({ name, isOpened }: SavedPdf): string =>
  `Se ha guardado «${name}».${isOpened ? '' : ' No se ha podido abrir: búscalo en la carpeta que elegiste.'}`;

const UNSAVED = 'No se ha podido guardar el PDF';

export const PDF_REFUSALS: Record<PdfRefusal['reason'], string> = {
  full: `${UNSAVED}: el disco está lleno.`,
  'read-only': `${UNSAVED}: no se puede escribir en esa carpeta. Elige otra.`,
  'in-use': `${UNSAVED}: está abierto en otro programa. Ciérralo, o elige otro nombre.`,
  other: `${UNSAVED} ahí. Elige otra carpeta u otro nombre.`,
  'not-drawn': 'No se han podido preparar las páginas. Vuelve a intentarlo.',
  'too-few': 'La lista no tiene bastantes palabras para esta hoja.',
  'list-gone': GONE,
};
