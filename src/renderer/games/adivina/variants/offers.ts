import { VARIANT_NAMES, type VariantName } from '../../../../core/games/adivina/variants/variants';
import type { HelpPage } from '../../../play/game-screens';
import type { Variant } from '../../../play/variant';

const TILDES_HELP = 'Con tildes';
const BOARDS_HELP = 'Varios tableros';

export const VARIANT_TEXTS: Record<VariantName, Omit<Variant, 'load'>> = {
  tildes: {
    name: 'Con tildes',
    detail: 'Á, É, Í, Ó, Ú y Ü son letras aparte, y la palabra siempre lleva alguna.',
    help: TILDES_HELP,
  },
  doble: {
    name: 'Doble',
    detail: 'Dos palabras a la vez: cada uno de tus siete intentos juega en los dos tableros.',
    help: BOARDS_HELP,
  },
  cuadruple: {
    name: 'Cuádruple',
    detail: 'Cuatro palabras, cuatro tableros y solo nueve intentos para todos.',
    help: BOARDS_HELP,
  },
};

export const variants = VARIANT_NAMES.map((name): Variant => ({
  ...VARIANT_TEXTS[name],
  load: async () => (await import('./parts')).partsOf(name),
}));

export const variantHelp: HelpPage[] = [
  { name: TILDES_HELP, load: async () => (await import('./help')).tildesHelp },
  { name: BOARDS_HELP, load: async () => (await import('./help')).boardsHelp },
];
