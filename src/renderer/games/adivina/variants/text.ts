import type { AdivinaView } from '../../../../core/games/adivina/types';
import type { VariantName } from '../../../../core/games/adivina/variants/variants';
import { isSolved } from '../../../../core/tiles/scoring';
import type { PastGame } from '../../../play/game-screens';
import { formatDay, triesLeftText } from '../../../text/format';
import { choiceMarks } from '../../../text/word-choice';
import { pastResult } from '../text';
import { VARIANT_TEXTS } from './offers';

export type VariantView = AdivinaView & { variant: VariantName };

export const isVariant = (view: AdivinaView): view is VariantView => view.variant !== null;

export const nameOf = ({ variant }: VariantView): string => VARIANT_TEXTS[variant].name;

/** «5 letras · nivel básico», «6 letras · 25 de diciembre». */
export const kindText = ({ length, day, choice }: AdivinaView, dateStyle: 'day' | 'long'): string =>
  [`${length} letras`, ...(day ? [formatDay(day, dateStyle)] : choiceMarks(choice))].join(' · ');

export const solvedText = ({ boards }: AdivinaView): string =>
  `${boards.filter((rows) => rows.some(isSolved)).length} de ${boards.length} palabras`;

export const variantSummary = (view: VariantView): string =>
  [
    nameOf(view),
    view.day ? formatDay(view.day, 'day') : `${view.length} letras`,
    triesLeftText(view.tries - view.guesses.length).toLowerCase(),
  ].join(' · ');

export const pastVariant = (view: VariantView): PastGame => ({
  title: view.ending?.words.map(({ word }) => word).join(', ') ?? '',
  result: pastResult(view),
  occasion: `${nameOf(view)} · ${kindText(view, 'long')}`,
});
