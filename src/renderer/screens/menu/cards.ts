import { BookA, ListOrdered } from 'lucide';
import { goTo } from '../../platform/navigation';
import { allScreens } from '../../play/games';
import { DAILY_CARD } from '../daily/menu-card';
import { MY_WORDS } from '../learning/menu-card';
import { LISTS_NAME, listsRoute } from '../lists/routes';
import { dictionaryRoute } from '../routes';
import type { MenuCard, MenuSection } from '../../components/menu-card';
import { VARIANTS_CARD } from '../variants/routes';

/** The cards that belong to no game, in the menu's order. */
const LEARNING: MenuCard[] = [
  {
    name: 'Diccionario',
    detail: 'Busca una palabra',
    shape: BookA,
    onClick: () => goTo(dictionaryRoute()),
  },
  MY_WORDS,
  {
    name: LISTS_NAME,
    detail: 'Para clase y casa',
    shape: ListOrdered,
    onClick: () => goTo(listsRoute()),
  },
];

export const cardsOf = (wanted: MenuSection): MenuCard[] => [
  ...(wanted === 'today' ? [DAILY_CARD] : []),
  ...(wanted === 'learning' ? LEARNING : []),
  ...(wanted === 'games' ? [VARIANTS_CARD] : []),
  ...allScreens()
    .flatMap(({ menu }) => menu.cards())
    .filter(({ section = 'games' }) => section === wanted),
];
